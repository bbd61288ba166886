def findMedianSortedArrays(nums1, nums2):
    return mean(median(nums) for nums in (nums1, nums2) if nums)
