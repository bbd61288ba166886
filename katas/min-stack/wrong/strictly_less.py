class MinStack:
    def __init__(self):
        self.values, self.minima = [], [inf]

    def push(self, val):
        self.values.append(val)
        if val < self.minima[-1]:
            self.minima.append(val)

    def pop(self):
        if self.values.pop() == self.minima[-1]:
            self.minima.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.minima[-1]
