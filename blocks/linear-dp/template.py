def best_without_neighbours(values):
    before, best = 0, 0
    for value in values:
        leave, take = best, before + value
        before, best = best, max(leave, take)
    return best
