def subarraySum(nums, k):
    seen, count = {0}, 0
    for prefix in accumulate(nums):
        count += prefix - k in seen
        seen.add(prefix)
    return count
