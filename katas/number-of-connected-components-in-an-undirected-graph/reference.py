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
            a, b = find(a), find(b)
            if a != b:
                # A root brings its whole piece along.
                parent[a] = b
                pieces -= 1
        return pieces
