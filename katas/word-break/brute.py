def wordBreak(s: str, wordDict: list[str]) -> bool:
    return not s or any(s.startswith(word) and wordBreak(s[len(word) :], wordDict) for word in wordDict)
