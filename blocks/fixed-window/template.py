def best_window_sum(numbers, k):
    best = window = sum(numbers[:k])
    for i in range(k, len(numbers)):
        window += numbers[i] - numbers[i - k]
        best = max(best, window)
    return best
