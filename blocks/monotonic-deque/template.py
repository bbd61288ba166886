from collections import deque
from collections.abc import Iterator


def window_maxima(numbers: list[int], k: int) -> Iterator[int]:
    falling: deque[int] = deque()
    for i, number in enumerate(numbers):
        # An older item that is no larger is never needed again.
        while falling and numbers[falling[-1]] <= number:
            falling.pop()
        falling.append(i)
        if falling[0] == i - k:
            falling.popleft()
        if i >= k - 1:
            yield numbers[falling[0]]
