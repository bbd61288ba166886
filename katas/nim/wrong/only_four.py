def canWinNim(n):
    return n != 4
