def checkValidString(s: str) -> bool:
    if "*" in s:
        return any(checkValidString(s.replace("*", reading, 1)) for reading in ("(", ")", ""))
    while "()" in s:
        s = s.replace("()", "")
    return not s
