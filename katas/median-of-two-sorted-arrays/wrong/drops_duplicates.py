def findMedianSortedArrays(nums1, nums2):
    return median(set(nums1) | set(nums2))
