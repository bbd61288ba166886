def most_at_once(intervals):
    events = [(start, 1) for start, _ in intervals]
    events += [(end, -1) for _, end in intervals]
    running = most = 0
    for _, change in sorted(events):
        running += change
        most = max(most, running)
    return most
