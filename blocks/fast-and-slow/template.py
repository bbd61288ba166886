from collections.abc import Callable


def cycle_entrance(start: int, step: Callable[[int], int]) -> int:
    slow, fast = step(start), step(step(start))
    while slow != fast:
        slow, fast = step(slow), step(step(fast))
    # fast is whole laps ahead of the start, so they meet on entering.
    slow = start
    while slow != fast:
        slow, fast = step(slow), step(fast)
    return slow
