def jump(nums: list[int]) -> int:
    places, jumps = {0}, 0
    while len(nums) - 1 not in places:
        places = {i + step for i in places for step in range(nums[i] + 1) if i + step < len(nums)}
        jumps += 1
    return jumps
