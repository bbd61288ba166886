def wordBreak(s, wordDict):
    ok = [True] + [False] * len(s)
    for end in range(1, len(s) + 1):
        for word in wordDict:
            if s.endswith(word, 0, end):
                ok[end] = ok[end - len(word)]
    return ok[-1]
