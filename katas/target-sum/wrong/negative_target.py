def findTargetSumWays(nums, target):
    if target > sum(nums) or (sum(nums) + target) % 2:
        return 0
    plus = (sum(nums) + target) // 2
    ways = [0] * (plus + 1)
    ways[0] = 1
    for number in nums:
        for total in range(plus, number - 1, -1):
            ways[total] += ways[total - number]
    return ways[plus]
