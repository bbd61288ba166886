class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while (total := numbers[left] + numbers[right]) != target:
            # An end that misses with its best partner has no other.
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
