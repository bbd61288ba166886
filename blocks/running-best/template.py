def best_stretch(numbers: list[int]) -> int:
    ending_here, best = 0, numbers[0]
    for number in numbers:
        # The best that ends here starts afresh, or extends the last.
        ending_here = max(number, ending_here + number)
        best = max(best, ending_here)
    return best
