def numDecodings(s):
    if not s:
        return 1
    if s[0] == "0":
        return 0
    return numDecodings(s[1:]) + (numDecodings(s[2:]) if 10 <= int(s[:2]) <= 26 else 0)
