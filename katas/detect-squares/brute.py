from itertools import combinations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        squares = 0
        for three in combinations(self.points, 3):
            (x, y), b, c, d = sorted([point, *three])
            side = b[1] - y
            squares += side > 0 and [b, c, d] == [[x, y + side], [x + side, y], [x + side, y + side]]
        return squares
