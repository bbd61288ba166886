def numDistinct(s, t):
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in reversed(range(len(t))):
            if letter == t[j]:
                ways[j + 1] = (ways[j + 1] + ways[j]) % (10**9 + 7)
    return ways[-1]
