def range_sums(
    numbers: list[int], queries: list[tuple[int, int]]
) -> list[int]:
    # before[i] is the sum of the first i numbers.
    before = [0]
    for number in numbers:
        before.append(before[-1] + number)
    return [before[right + 1] - before[left] for left, right in queries]
