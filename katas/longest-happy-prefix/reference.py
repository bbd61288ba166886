class Solution:
    def longestPrefix(self, s: str) -> str:
        border = [0] * len(s)
        for i in range(1, len(s)):
            length = border[i - 1]
            while length > 0 and s[i] != s[length]:
                # The next shorter border is this border's own longest.
                length = border[length - 1]
            if s[i] == s[length]:
                length += 1
            border[i] = length
        return s[: border[-1]]
