def canCompleteCircuit(gas, cost):
    return max(range(len(gas)), key=lambda i: gas[i] - cost[i]) if sum(gas) >= sum(cost) else -1
