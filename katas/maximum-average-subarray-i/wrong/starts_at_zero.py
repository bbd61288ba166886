def findMaxAverage(nums, k):
    before = [0, *accumulate(nums)]
    best = 0
    for i in range(k, len(before)):
        best = max(best, before[i] - before[i - k])
    return best / k
