def maxCoins(nums):
    row = [1, *nums, 1]
    best = [[0] * len(row) for _ in row]
    for l in range(len(row)):
        for r in range(l + 2, len(row)):
            best[l][r] = max(best[l][k] + row[l] * row[k] * row[r] + best[k][r] for k in range(l + 1, r))
    return best[0][-1]
