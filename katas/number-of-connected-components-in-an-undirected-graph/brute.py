def countComponents(n: int, edges: list[list[int]]) -> int:
    label = list(range(n))
    for a, b in edges * n:
        label[a] = label[b] = min(label[a], label[b])
    return len(set(label))
