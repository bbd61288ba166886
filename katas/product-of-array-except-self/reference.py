class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for number in nums:
            # Store first, multiply after: that leaves this number out.
            products.append(before)
            before *= number
        after = 1
        for i in reversed(range(len(nums))):
            products[i] *= after
            after *= nums[i]
        return products
