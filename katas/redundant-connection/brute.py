def findRedundantConnection(edges: list[list[int]]) -> list[int]:
    def connected(kept: list[list[int]]) -> bool:
        reached = {1}
        for edge in kept * len(edges):
            if reached & set(edge):
                reached.update(edge)
        return len(reached) == len(edges)

    return [cut for cut in edges if connected([edge for edge in edges if edge != cut])][-1]
