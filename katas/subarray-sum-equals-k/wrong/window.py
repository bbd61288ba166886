def subarraySum(nums, k):
    left = total = count = 0
    for right, number in enumerate(nums):
        total += number
        while total > k and left < right:
            total -= nums[left]
            left += 1
        count += total == k
    return count
