class MinStack:
    def __init__(self) -> None:
        # Each value, with the least of it and everything below it.
        self.items: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        self.items.append(
            (val, min(val, self.getMin()) if self.items else val)
        )

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1][0]

    def getMin(self) -> int:
        return self.items[-1][1]
