def generateParenthesis(n):
    if n == 0:
        return [""]
    joined = [a + b for k in range(1, n) for a in generateParenthesis(k) for b in generateParenthesis(n - k)]
    return joined + [f"({s})" for s in generateParenthesis(n - 1)]
