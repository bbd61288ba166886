from collections import Counter


def longest_with_few_kinds(items: list[int], most: int) -> int:
    counts: Counter[int] = Counter()
    left = longest = 0
    for right, item in enumerate(items):
        counts[item] += 1
        # Shrink only until the rule holds, so left never goes back.
        while len(counts) > most:
            counts[items[left]] -= 1
            if counts[items[left]] == 0:
                del counts[items[left]]
            left += 1
        longest = max(longest, right - left + 1)
    return longest
