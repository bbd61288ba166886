class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for today, temperature in enumerate(temperatures):
            # The coldest waiting days are on top, so today answers those.
            while waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
