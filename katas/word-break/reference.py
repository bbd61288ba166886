class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        can_cut = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            # A cut needs a last word, with a good prefix before it.
            can_cut[end] = any(
                can_cut[start] and s[start:end] in words
                for start in range(max(0, end - longest), end)
            )
        return can_cut[-1]
