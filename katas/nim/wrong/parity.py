def canWinNim(n):
    return n % 2 == 1
