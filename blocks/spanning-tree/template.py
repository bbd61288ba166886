from collections.abc import Callable


def prim(count: int, cost: Callable[[int, int], int]) -> int:
    cheapest = [cost(0, node) for node in range(count)]
    in_tree = [node == 0 for node in range(count)]
    total = 0
    for _ in range(count - 1):
        outside = (node for node in range(count) if not in_tree[node])
        nearest = min(outside, key=lambda node: cheapest[node])
        in_tree[nearest] = True
        total += cheapest[nearest]
        # An entry is one edge to the tree, not a route from the start.
        for node in range(count):
            cheapest[node] = min(cheapest[node], cost(nearest, node))
    return total
