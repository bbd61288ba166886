from itertools import combinations


def minDistance(word1: str, word2: str) -> int:
    # Line up k letters of each word. All the others are removed or added.
    m, n = len(word1), len(word2)
    return min(
        m + n - 2 * k + sum(a != b for a, b in zip(kept1, kept2))
        for k in range(min(m, n) + 1)
        for kept1 in combinations(word1, k)
        for kept2 in combinations(word2, k)
    )
