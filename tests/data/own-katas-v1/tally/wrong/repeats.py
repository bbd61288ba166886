class Tally:
    def __init__(self, n):
        self.added = []

    def add(self, slots):
        self.added += slots

    def used(self):
        return self.added
