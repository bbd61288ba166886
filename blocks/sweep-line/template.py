def most_at_once(intervals: list[list[int]]) -> int:
    events = [(start, 1) for start, _ in intervals]
    events += [(end, -1) for _, end in intervals]
    running = most = 0
    # On a tie -1 sorts first, so intervals that touch do not overlap.
    for _, change in sorted(events):
        running += change
        most = max(most, running)
    return most
