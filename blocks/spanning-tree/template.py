def prim(count, cost):
    outside = {node: cost(0, node) for node in range(1, count)}
    total = 0
    while outside:
        node = min(outside, key=outside.get)
        total += outside.pop(node)
        for other in outside:
            outside[other] = min(outside[other], cost(node, other))
    return total
