from collections import Counter
from functools import cache


def leastInterval(tasks: list[str], n: int) -> int:
    # A state has, for each unfinished kind, its jobs left and the slots that it must still wait.
    @cache
    def fewest(state: tuple[tuple[int, int], ...]) -> int:
        options = []
        for index, (left, wait) in enumerate(state):
            rest = [(count, max(0, other - wait - 1)) for count, other in state[:index] + state[index + 1 :]]
            again = [(left - 1, n)] if left > 1 else []
            options.append(wait + 1 + fewest(tuple(sorted(rest + again))))
        return min(options, default=0)

    return fewest(tuple((count, 0) for count in Counter(tasks).values()))
