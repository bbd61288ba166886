def stoneGame(piles):
    row, scores = deque(piles), [0, 0]
    for turn in range(len(piles)):
        scores[turn % 2] += row.popleft() if row[0] >= row[-1] else row.pop()
    return scores[0] > scores[1]
