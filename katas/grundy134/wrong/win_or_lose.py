def grundy(n):
    return 0 if n % 7 in (0, 2) else 1
