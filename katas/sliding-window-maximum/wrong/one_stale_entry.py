def maxSlidingWindow(nums, k):
    heap, maxima = [], []
    for i, number in enumerate(nums):
        heappush(heap, (-number, i))
        if heap[0][1] <= i - k:
            heappop(heap)
        maxima.append(-heap[0][0])
    return maxima[k - 1 :]
