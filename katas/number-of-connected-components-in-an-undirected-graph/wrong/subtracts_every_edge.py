def countComponents(n, edges):
    return max(1, n - len(edges))
