def canPartition(nums):
    half, odd = divmod(sum(nums), 2)
    nums.sort(reverse=True)

    def search(left, used):
        for i, number in enumerate(nums):
            if i not in used and number <= left:
                used.add(i)
                if search(left - number, used):
                    return True
        return left == 0

    return not odd and any(search(half - nums[i], {i}) for i in range(len(nums)))
