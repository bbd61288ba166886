from collections import deque
from collections.abc import Callable


def distances(
    sources: list[int], neighbours: Callable[[int], list[int]]
) -> dict[int, int]:
    steps = dict.fromkeys(sources, 0)
    queue = deque(sources)
    while queue:
        state = queue.popleft()
        for other in neighbours(state):
            # Nearer states go first, so the first visit is the best.
            if other not in steps:
                steps[other] = steps[state] + 1
                queue.append(other)
    return steps
