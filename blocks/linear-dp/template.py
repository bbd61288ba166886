def best_without_neighbours(values: list[int]) -> int:
    before, best = 0, 0
    for value in values:
        # Split by the last decision: each case is a shorter prefix.
        leave, take = best, before + value
        before, best = best, max(leave, take)
    return best
