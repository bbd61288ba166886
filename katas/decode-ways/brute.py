def numDecodings(s: str) -> int:
    codes = map(str, range(1, 27))
    return sum(numDecodings(s[len(code) :]) for code in codes if s.startswith(code)) if s else 1
