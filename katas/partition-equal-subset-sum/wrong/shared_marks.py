def canPartition(nums):
    half, odd = divmod(sum(nums), 2)
    used = [False] * len(nums)

    def search(left):
        for i, number in enumerate(nums):
            if not used[i] and number <= left:
                used[i] = True
                if search(left - number):
                    return True
        return left == 0

    return not odd and search(half)
