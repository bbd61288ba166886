def best_stretch(numbers):
    ending_here, best = 0, numbers[0]
    for number in numbers:
        ending_here = max(number, ending_here + number)
        best = max(best, ending_here)
    return best
