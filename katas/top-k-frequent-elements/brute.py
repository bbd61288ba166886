def topKFrequent(nums: list[int], k: int) -> list[int]:
    return sorted(set(nums), key=nums.count)[-k:]
