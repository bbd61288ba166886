def topKFrequent(nums, k):
    counts = {number: nums.count(number) for number in nums}
    return sorted(counts, key=counts.get)[-k:]
