def canIWin(top, total):
    return total == 0 or top * (top + 1) // 2 >= total and total % (top + 1) != 0
