class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for number in nums:
            products.append(before)
            before *= number
        after = 1
        for i in reversed(range(len(nums))):
            products[i] *= after
            after *= nums[i]
        return products
