class Echo:
    def __init__(self, base):
        self.base = base

    def plus(self, n):
        return n + self.base

    def flip(self, b):
        return not b

    def half(self, x):
        return x / 2

    def reset(self):
        self.base = 0

    def letter(self, value):
        return value

    words = grid = rows = lists = tree = letter
