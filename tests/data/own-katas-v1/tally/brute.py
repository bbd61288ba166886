class Counts:
    def __init__(self, n):
        self.n, self.added = n, []

    def add(self, slots):
        self.added += slots

    def used(self):
        return [slot for slot in reversed(range(self.n)) if slot in self.added]
