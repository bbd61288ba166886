def topological(count, arrows):
    after = [[] for _ in range(count)]
    missing = [0] * count
    for first, second in arrows:
        after[first].append(second)
        missing[second] += 1
    order = [node for node in range(count) if not missing[node]]
    for node in order:
        for other in after[node]:
            missing[other] -= 1
            if not missing[other]:
                order.append(other)
    return order if len(order) == count else None
