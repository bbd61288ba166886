def subarraySum(nums, k):
    seen, count = Counter([0]), 0
    for prefix in accumulate(nums):
        seen[prefix] += 1
        count += seen[prefix - k]
    return count
