class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        past_last: dict[str, int] = {}
        left = longest = 0
        for right, character in enumerate(s):
            # Jump past the last copy, unless that is already behind left.
            left = max(left, past_last.get(character, 0))
            past_last[character] = right + 1
            longest = max(longest, right - left + 1)
        return longest
