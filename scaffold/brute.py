def largestGap(nums: list[int]) -> int:
    return max(b - a for a in nums for b in nums if not any(a < x < b for x in nums))
