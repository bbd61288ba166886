from collections.abc import Callable


def best_order(n: int, gain: Callable[[int, int, int], int]) -> int:
    best = [[0] * n for _ in range(n)]
    for left in reversed(range(n)):
        for right in range(left + 2, n):
            # k goes last, so its two sides are independent.
            best[left][right] = max(
                best[left][k] + gain(left, k, right) + best[k][right]
                for k in range(left + 1, right)
            )
    return best[0][n - 1]
