def minWindow(s, t):
    need, left, shortest, best = Counter(t), 0, len(s), ""
    for right, c in enumerate(s):
        need[c] -= 1
        while max(need.values()) <= 0:
            if right - left + 1 < shortest:
                shortest, best = right - left + 1, s[left : right + 1]
            need[s[left]] += 1
            left += 1
    return best
