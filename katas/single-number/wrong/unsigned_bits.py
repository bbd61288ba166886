def singleNumber(nums):
    return sum(sum(number >> bit & 1 for number in nums) % 2 << bit for bit in range(32))
