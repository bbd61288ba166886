def checkInclusion(s1, s2):
    window = Counter(s2[: len(s1)])
    wanted = Counter(s1)
    for i in range(len(s1), len(s2)):
        if +window == wanted:
            return True
        window[s2[i]] += 1
        window[s2[i - len(s1)]] -= 1
    return False
