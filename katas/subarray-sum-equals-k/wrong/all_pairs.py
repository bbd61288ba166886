def subarraySum(nums, k):
    before = [0, *accumulate(nums)]
    return sum(before[j] - before[i] == k for j in range(len(before)) for i in range(j))
