def best_window_sum(numbers: list[int], k: int) -> int:
    best = window = sum(numbers[:k])
    for i in range(k, len(numbers)):
        # One item enters and one leaves; the rest are shared.
        window += numbers[i] - numbers[i - k]
        best = max(best, window)
    return best
