def jump(nums):
    jumps = farthest = 0
    for i, length in enumerate(nums):
        if farthest < len(nums) - 1 and i + length > farthest:
            jumps, farthest = jumps + 1, i + length
    return jumps
