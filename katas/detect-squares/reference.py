from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for (far_x, far_y), opposite in self.copies.items():
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                squares += (
                    opposite * self.copies[far_x, y] * self.copies[x, far_y]
                )
        return squares
