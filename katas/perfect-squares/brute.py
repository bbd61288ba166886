def numSquares(n: int) -> int:
    squares = [root * root for root in range(1, n + 1) if root * root <= n]
    sums, terms = {0}, 0
    while n not in sums:
        sums, terms = {total + square for total in sums for square in squares if total + square <= n}, terms + 1
    return terms
