class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for edge in edges:
            a, b = map(find, edge)
            # Already connected, so the rest of the cycle came earlier.
            if a == b:
                return edge
            parent[a] = b
        raise ValueError("n edges on n nodes have a cycle")
