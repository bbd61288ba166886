def threeSum(nums):
    nums.sort()
    triples = []
    for i, first in enumerate(nums):
        if i and first == nums[i - 1]:
            continue
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = first + nums[left] + nums[right]
            if total == 0:
                triples.append([first, nums[left], nums[right]])
            left, right = left + (total <= 0), right - (total >= 0)
    return triples
