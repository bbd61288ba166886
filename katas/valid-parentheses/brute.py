def isValid(s: str) -> bool:
    for _ in range(len(s)):
        s = s.replace("()", "").replace("[]", "").replace("{}", "")
    return s == ""
