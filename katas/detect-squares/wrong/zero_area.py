class DetectSquares:
    def __init__(self):
        self.at = Counter()

    def add(self, point):
        self.at[tuple(point)] += 1

    def count(self, point):
        x, y = point
        return sum(n * self.at[a, y] * self.at[x, b] for (a, b), n in self.at.items() if abs(a - x) == abs(b - y))
