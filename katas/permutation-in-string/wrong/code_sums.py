def checkInclusion(s1, s2):
    before, wanted = [0, *accumulate(map(ord, s2))], sum(map(ord, s1))
    return any(b - a == wanted for a, b in zip(before, before[len(s1) :]))
