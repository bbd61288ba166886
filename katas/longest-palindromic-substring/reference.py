class Solution:
    def longestPalindrome(self, s: str) -> str:
        longest = ""
        for centre in range(len(s)):
            # Grow from the gap before this letter, then from the letter.
            for width in 0, 1:
                start, end = centre, centre + width
                while start > 0 and end < len(s) and s[start - 1] == s[end]:
                    start -= 1
                    end += 1
                if end - start > len(longest):
                    longest = s[start:end]
        return longest
