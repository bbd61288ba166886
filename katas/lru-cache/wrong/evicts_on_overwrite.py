class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values = capacity, OrderedDict()

    def get(self, key):
        if key in self.values:
            self.values.move_to_end(key)
        return self.values.get(key, -1)

    def put(self, key, value):
        if len(self.values) == self.capacity:
            self.values.popitem(last=False)
        self.values[key] = value
        self.values.move_to_end(key)
