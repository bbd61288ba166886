class TimeMap:
    def __init__(self):
        self.histories = defaultdict(list)

    def set(self, key, value, timestamp):
        self.histories[key].append((timestamp, value))

    def get(self, key, timestamp):
        known = bisect_right(self.histories[key], (timestamp, ""))
        return self.histories[key][known - 1][1] if known else ""
