def cycle_entrance(start, step):
    slow, fast = step(start), step(step(start))
    while slow != fast:
        slow, fast = step(slow), step(step(fast))
    slow = start
    while slow != fast:
        slow, fast = step(slow), step(fast)
    return slow
