def findKthLargest(nums, k):
    return nlargest(k, set(nums))[-1]
