def minWindow(s, t):
    need, left = Counter(t), 0
    for right, c in enumerate(s):
        need[c] -= 1
        if max(need.values()) <= 0:
            while need[s[left]] < 0:
                need[s[left]] += 1
                left += 1
            return s[left : right + 1]
    return ""
