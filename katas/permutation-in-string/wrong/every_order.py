def checkInclusion(s1, s2):
    return any("".join(order) in s2 for order in permutations(s1))
