def countSubstrings(s):
    parts = {s[i:j] for j in range(len(s) + 1) for i in range(j)}
    return sum(part == part[::-1] for part in parts)
