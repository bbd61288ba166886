def isAnagram(s, t):
    return len(s) == len(t) and set(s) == set(t) and sum(map(ord, s)) == sum(map(ord, t))
