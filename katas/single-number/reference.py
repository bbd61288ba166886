class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unpaired = 0
        for number in nums:
            # A value's second copy undoes its first, wherever it stands.
            unpaired ^= number
        return unpaired
