def isMatch(s, p):
    i = 0
    for symbol, star in re.findall(r"(.)(\*?)", p):
        if star:
            while i < len(s) and symbol in (s[i], "."):
                i += 1
        elif i < len(s) and symbol in (s[i], "."):
            i += 1
        else:
            return False
    return i == len(s)
