class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        places = [0] * (len(num1) + len(num2))
        for i, a in enumerate(map(int, reversed(num1))):
            for j, b in enumerate(map(int, reversed(num2))):
                # Counting from the units, places i and j feed place i + j.
                total = places[i + j] + a * b
                places[i + j] = total % 10
                places[i + j + 1] += total // 10
        while len(places) > 1 and places[-1] == 0:
            places.pop()
        return "".join(map(str, reversed(places)))
