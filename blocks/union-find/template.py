def find(parent: list[int], node: int) -> int:
    while parent[node] != node:
        # Skipping to the grandparent halves the path for next time.
        parent[node] = parent[parent[node]]
        node = parent[node]
    return node


def union(parent: list[int], a: int, b: int) -> bool:
    # Each node starts as its own parent. False if already together.
    a, b = find(parent, a), find(parent, b)
    parent[a] = b
    return a != b
