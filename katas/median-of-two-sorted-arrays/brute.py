from statistics import median


def findMedianSortedArrays(nums1: list[int], nums2: list[int]) -> float:
    return median(nums1 + nums2)
