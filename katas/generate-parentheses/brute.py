from itertools import combinations


def generateParenthesis(n: int) -> list[str]:
    # The k-th opening bracket may have at most k closing ones before it.
    balanced = [opens for opens in combinations(range(2 * n), n) if all(at <= 2 * k for k, at in enumerate(opens))]
    return ["".join("(" if i in opens else ")" for i in range(2 * n)) for opens in balanced]
