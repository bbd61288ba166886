class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.pairs: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        value = dict(self.pairs).get(key, -1)
        if value != -1:
            self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        self.pairs = [(key, value), *(pair for pair in self.pairs if pair[0] != key)][: self.capacity]
