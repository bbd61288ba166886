def checkInclusion(s1, s2):
    return any(set(s2[i : i + len(s1)]) == set(s1) for i in range(len(s2) - len(s1) + 1))
