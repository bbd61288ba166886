class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        pieces = n
        for a, b in edges:
            if find(a) != find(b):
                parent[find(a)] = find(b)
                pieces -= 1
        return len(set(parent))
