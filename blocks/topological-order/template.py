def topological(count: int, arrows: list[list[int]]) -> list[int] | None:
    after: list[list[int]] = [[] for _ in range(count)]
    missing = [0] * count
    for first, second in arrows:
        after[first].append(second)
        missing[second] += 1
    order = [node for node in range(count) if missing[node] == 0]
    # The order doubles as the queue. A node on a cycle never joins it.
    for node in order:
        for other in after[node]:
            missing[other] -= 1
            if missing[other] == 0:
                order.append(other)
    return order if len(order) == count else None
