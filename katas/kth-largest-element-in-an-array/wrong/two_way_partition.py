def findKthLargest(nums, k):
    low, high = 0, len(nums) - 1
    while True:
        at = low
        for i in range(low, high):
            if nums[i] > nums[high]:
                nums[i], nums[at] = nums[at], nums[i]
                at += 1
        nums[at], nums[high] = nums[high], nums[at]
        if at == k - 1:
            return nums[at]
        low, high = (at + 1, high) if at < k - 1 else (low, at - 1)
