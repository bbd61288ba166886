class Tally:
    def __init__(self, n):
        self.marked = set()

    def add(self, slots):
        self.marked.update(slots)

    def used(self):
        return sorted(self.marked)
