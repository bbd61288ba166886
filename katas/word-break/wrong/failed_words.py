def wordBreak(s, wordDict):
    failed = set()

    def cut(start):
        if start == len(s):
            return True
        for end in range(start + 1, len(s) + 1):
            word = s[start:end]
            if word in wordDict and word not in failed:
                if cut(end):
                    return True
                failed.add(word)
        return False

    return cut(0)
