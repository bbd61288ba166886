class MinStack:
    def __init__(self) -> None:
        self.items: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        # What lies below cannot change, so this minimum stays true.
        least = min(val, self.getMin()) if self.items else val
        self.items.append((val, least))

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1][0]

    def getMin(self) -> int:
        return self.items[-1][1]
