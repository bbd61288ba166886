class TimeMap:
    def __init__(self):
        self.histories = defaultdict(list)

    def set(self, key, value, timestamp):
        self.histories[key].append((timestamp, value))

    def get(self, key, timestamp):
        return next((value for time, value in reversed(self.histories[key]) if time <= timestamp), "")
