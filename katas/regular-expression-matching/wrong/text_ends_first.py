@cache
def isMatch(s, p):
    if not s or not p:
        return not s and not p
    first = p[0] in (s[0], ".")
    if p[1:2] == "*":
        return isMatch(s, p[2:]) or first and (isMatch(s[1:], p) or isMatch(s[1:], p[2:]))
    return first and isMatch(s[1:], p[1:])
