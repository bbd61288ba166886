def canIWin(top, total):
    memo = {}

    def wins(free, left):
        if left not in memo:
            memo[left] = any(k >= left or not wins(free - {k}, left - k) for k in free)
        return memo[left]

    return top * (top + 1) // 2 >= total and wins(set(range(1, top + 1)), total)
