class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for i in range(len(gas)):
            gain = gas[i] - cost[i]
            total += gain
            tank += gain
            # No station since start would have got here with more fuel.
            if tank < 0:
                start, tank = i + 1, 0
        return start if total >= 0 else -1
