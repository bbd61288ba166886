from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for (far_x, far_y), opposite in self.copies.items():
            # The opposite corner is on a diagonal, and fixes the rest.
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                others = self.copies[far_x, y] * self.copies[x, far_y]
                squares += opposite * others
        return squares
