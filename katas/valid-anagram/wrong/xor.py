def isAnagram(s, t):
    return len(s) == len(t) and reduce(lambda a, b: a ^ b, map(ord, s + t)) == 0
