class DetectSquares:
    def __init__(self):
        self.points = set()

    def add(self, point):
        self.points.add(tuple(point))

    def count(self, point):
        x, y = point
        return sum(abs(a - x) == abs(b - y) > 0 and {(a, y), (x, b)} <= self.points for a, b in self.points)
