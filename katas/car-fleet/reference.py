class Solution:
    def carFleet(
        self, target: int, position: list[int], speed: list[int]
    ) -> int:
        # Arrival times only rise, so the top of the stack is all that is
        # needed.
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            if arrival > latest:
                fleets += 1
                latest = arrival
        return fleets
