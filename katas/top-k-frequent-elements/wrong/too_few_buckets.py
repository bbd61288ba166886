def topKFrequent(nums, k):
    buckets = [[] for _ in nums]
    for number, count in Counter(nums).items():
        buckets[count].append(number)
    return [number for bucket in reversed(buckets) for number in bucket][:k]
