def longestConsecutive(nums):
    values = sorted(set(nums))
    best, run = min(1, len(nums)), 1
    for a, b in zip(values, values[1:]):
        if b == a + 1:
            run += 1
        else:
            best, run = max(best, run), 1
    return best
