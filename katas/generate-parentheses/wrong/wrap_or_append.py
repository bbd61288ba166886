def generateParenthesis(n):
    found = {""}
    for _ in range(n):
        found = {new for s in found for new in (f"({s})", s + "()", "()" + s)}
    return list(found)
