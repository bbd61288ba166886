def numSquares(n):
    squares = {root * root for root in range(1, 101)}
    if n in squares:
        return 1
    if any(n - square in squares for square in squares):
        return 2
    return 4 if n % 8 == 7 else 3
