from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        left = commonest = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            commonest = max(commonest, counts[letter])
            # The window never shrinks, so it ends as long as the best one.
            if right - left + 1 > commonest + k:
                counts[s[left]] -= 1
                left += 1
        return len(s) - left
