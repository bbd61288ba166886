from collections import Counter


def count_pairs(numbers: list[int], target: int) -> int:
    earlier: Counter[int] = Counter()
    pairs = 0
    for number in numbers:
        # Look up before storing, so each pair is counted once.
        pairs += earlier[target - number]
        earlier[number] += 1
    return pairs
