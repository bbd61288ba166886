from functools import cache


def cheapest_assignment(cost: list[list[int]]) -> int:
    n = len(cost)

    @cache
    def best(used: int) -> int:
        # The row follows from the set, so it adds no states.
        row = bin(used).count("1")
        if row == n:
            return 0
        free = (i for i in range(n) if not used >> i & 1)
        return min(cost[row][i] + best(used | 1 << i) for i in free)

    return best(0)
