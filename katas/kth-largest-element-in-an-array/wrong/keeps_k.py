def findKthLargest(nums, k):
    pivot = nums[len(nums) // 2]
    larger, smaller = [x for x in nums if x > pivot], [x for x in nums if x < pivot]
    if k <= len(larger):
        return findKthLargest(larger, k)
    return pivot if k <= len(nums) - len(smaller) or not smaller else findKthLargest(smaller, k)
