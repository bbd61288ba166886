class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.entries, self.clock = capacity, {}, count()

    def get(self, key):
        if key not in self.entries:
            return -1
        self.put(key, self.entries[key][1])
        return self.entries[key][1]

    def put(self, key, value):
        self.entries[key] = next(self.clock), value
        if len(self.entries) > self.capacity:
            del self.entries[min(self.entries, key=lambda key: self.entries[key][0])]
