def first_player_wins(heaps: list[int], moves: list[int]) -> bool:
    grundy = [0] * (max(heaps) + 1)
    for heap in range(1, len(grundy)):
        reached = {grundy[heap - move] for move in moves if move <= heap}
        # The mex: count up to the first value that no move reaches.
        while grundy[heap] in reached:
            grundy[heap] += 1
    total = 0
    for heap in heaps:
        total ^= grundy[heap]
    return total != 0
