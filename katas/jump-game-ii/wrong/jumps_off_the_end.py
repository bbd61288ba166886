def jump(nums):
    jumps = end = farthest = 0
    for i, length in enumerate(nums):
        farthest = max(farthest, i + length)
        if i == end and len(nums) > 1:
            jumps, end = jumps + 1, farthest
    return jumps
