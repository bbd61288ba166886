def topKFrequent(nums, k):
    return [number for number, count in Counter(nums).items() if count >= k]
