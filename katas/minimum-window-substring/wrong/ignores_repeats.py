def minWindow(s, t):
    last, best = {}, ""
    for right, c in enumerate(s):
        if c in t:
            last[c] = right
        if len(last) == len(set(t)):
            part = s[min(last.values()) : right + 1]
            if not best or len(part) < len(best):
                best = part
    return best
