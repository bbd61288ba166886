from functools import cache


@cache
def canWin(currentState: str) -> bool:
    s = currentState
    return any(s[i : i + 2] == "++" and not canWin(s[:i] + "--" + s[i + 2 :]) for i in range(len(s)))
