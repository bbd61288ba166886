from bisect import bisect_right


class TimeMap:
    def __init__(self) -> None:
        self.histories: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.histories.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.histories.get(key, [])
        # Times only rise, so the history is already sorted.
        known = bisect_right(history, timestamp, key=lambda entry: entry[0])
        return history[known - 1][1] if known else ""
