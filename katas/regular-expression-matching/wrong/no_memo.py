def isMatch(s, p):
    if not p:
        return not s
    first = bool(s) and p[0] in (s[0], ".")
    if p[1:2] == "*":
        return isMatch(s, p[2:]) or first and isMatch(s[1:], p)
    return first and isMatch(s[1:], p[1:])
