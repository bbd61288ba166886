class TimeMap:
    def __init__(self):
        self.histories = defaultdict(list)

    def set(self, key, value, timestamp):
        self.histories[key].append((timestamp, value))

    def get(self, key, timestamp):
        history = self.histories[key]
        return history[bisect_right(history, (timestamp, "~")) - 1][1] if history else ""
