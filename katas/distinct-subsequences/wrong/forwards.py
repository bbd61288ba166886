def numDistinct(s, t):
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in range(len(t)):
            if letter == t[j]:
                ways[j + 1] += ways[j]
    return ways[-1]
