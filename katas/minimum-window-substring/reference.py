from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)
        left, missing = 0, len(t)
        start = length = 0
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            # A need below 0 counts spare copies, which may leave freely.
            need[letter] -= 1
            while missing == 0:
                if length == 0 or right - left + 1 < length:
                    start, length = left, right - left + 1
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + length]
