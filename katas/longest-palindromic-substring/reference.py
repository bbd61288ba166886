class Solution:
    def longestPalindrome(self, s: str) -> str:
        longest = ""
        for centre in range(len(s)):
            for start, end in (centre, centre), (centre, centre + 1):
                while start > 0 and end < len(s) and s[start - 1] == s[end]:
                    start -= 1
                    end += 1
                if end - start > len(longest):
                    longest = s[start:end]
        return longest
