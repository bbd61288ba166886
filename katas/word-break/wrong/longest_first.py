def wordBreak(s, wordDict):
    while s:
        fits = [word for word in wordDict if s.startswith(word)]
        if not fits:
            return False
        s = s[max(map(len, fits)) :]
    return True
