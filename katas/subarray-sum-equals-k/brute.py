def subarraySum(nums: list[int], k: int) -> int:
    return sum(sum(nums[i:j]) == k for j in range(len(nums) + 1) for i in range(j))
