def threeSum(nums):
    nums.sort()
    triples = set()
    for i, first in enumerate(nums):
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = first + nums[left] + nums[right]
            if total == 0:
                triples.add((first, nums[left], nums[right]))
                break
            left, right = left + (total < 0), right - (total > 0)
    return [list(triple) for triple in triples]
