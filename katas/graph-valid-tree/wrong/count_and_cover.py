def validTree(n, edges):
    return len(edges) == n - 1 and (n == 1 or len({node for edge in edges for node in edge}) == n)
