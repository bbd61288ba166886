def findTargetSumWays(nums, target):
    @cache
    def ways(i, total):
        if i == len(nums):
            return int(total == target)
        return sum(ways(i + 1, result) for result in {total + nums[i], total - nums[i]})

    return ways(0, 0)
