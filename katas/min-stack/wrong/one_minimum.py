class MinStack:
    def __init__(self):
        self.values, self.least = [], inf

    def push(self, val):
        self.values.append(val)
        self.least = min(self.least, val)

    def pop(self):
        self.values.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.least
