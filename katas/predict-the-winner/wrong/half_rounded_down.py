def predictTheWinner(nums):
    @cache
    def share(i, j):
        return 0 if i >= j else sum(nums[i:j]) - min(share(i + 1, j), share(i, j - 1))

    return share(0, len(nums)) >= sum(nums) // 2
