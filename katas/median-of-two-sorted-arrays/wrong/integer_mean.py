def findMedianSortedArrays(nums1, nums2):
    both = sorted(nums1 + nums2)
    return (both[len(both) // 2] + both[(len(both) - 1) // 2]) // 2
