def distances(sources, neighbours):
    steps = dict.fromkeys(sources, 0)
    queue = deque(steps)
    while queue:
        state = queue.popleft()
        for other in neighbours(state):
            if other not in steps:
                steps[other] = steps[state] + 1
                queue.append(other)
    return steps
