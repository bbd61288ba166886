def rob(nums):
    def row(houses):
        before = best = 0
        for coins in houses:
            before, best = best, max(best, before + coins)
        return best

    return max(row(nums[1:]), row(nums[:-1]))
