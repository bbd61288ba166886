class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for number in nums:
            # Ask before adding, or every number would find itself.
            if number in seen:
                return True
            seen.add(number)
        return False
