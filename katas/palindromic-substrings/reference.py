class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(len(s)):
            # Odd lengths grow from a letter, even ones from a gap.
            for gap in 0, 1:
                left, right = centre, centre + gap
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    count += 1
                    left -= 1
                    right += 1
        return count
