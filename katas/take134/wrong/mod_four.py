def win(n):
    return n > 0 and n % 4 != 2
