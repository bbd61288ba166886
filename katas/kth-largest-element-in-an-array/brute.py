def findKthLargest(nums: list[int], k: int) -> int:
    return sorted(nums)[-k]
