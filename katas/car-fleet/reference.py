class Solution:
    def carFleet(
        self, target: int, position: list[int], speed: list[int]
    ) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            # Too late to catch the fleet ahead, so it leads a new one.
            if arrival > latest:
                fleets += 1
                latest = arrival
        return fleets
