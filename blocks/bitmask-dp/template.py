from functools import cache

def cheapest_assignment(cost):
    n = len(cost)

    @cache
    def best(used):
        row = used.bit_count()
        if row == n:
            return 0
        free = (i for i in range(n) if not used >> i & 1)
        return min(cost[row][i] + best(used | 1 << i) for i in free)

    return best(0)
