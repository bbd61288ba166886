def partition(s):
    if not s:
        return [[]]
    return [[s[: i + 1]] + rest for i in range(len(s)) if s[0] == s[i] for rest in partition(s[i + 1 :])]
