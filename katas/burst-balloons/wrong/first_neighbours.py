def maxCoins(nums):
    row = [1, *nums, 1]

    @cache
    def best(l, r):
        return max((best(l, k) + prod(row[k - 1 : k + 2]) + best(k, r) for k in range(l + 1, r)), default=0)

    return best(0, len(row) - 1)
