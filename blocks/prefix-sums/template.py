def range_sums(numbers, queries):
    before = [0]
    for number in numbers:
        before.append(before[-1] + number)
    return [before[right + 1] - before[left] for left, right in queries]
