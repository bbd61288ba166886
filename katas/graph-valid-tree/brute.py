def validTree(n: int, edges: list[list[int]]) -> bool:
    def connected(kept: list[list[int]]) -> bool:
        reached = {0}
        for edge in kept * n:
            if reached & set(edge):
                reached.update(edge)
        return len(reached) == n

    return connected(edges) and not any(connected([edge for edge in edges if edge != cut]) for cut in edges)
