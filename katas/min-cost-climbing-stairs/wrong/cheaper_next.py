def minCostClimbingStairs(cost):
    at, paid = -1, 0
    while at + 2 < len(cost):
        at += 1 if cost[at + 1] < cost[at + 2] else 2
        paid += cost[at]
    return paid
