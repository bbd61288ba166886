def findTargetSumWays(nums, target):
    ways = Counter([0])
    for number in nums:
        ways += Counter({total + number: count for total, count in ways.items()})
    return ways[(sum(nums) + target) // 2]
