def find(parent, node):
    while parent[node] != node:
        parent[node] = parent[parent[node]]
        node = parent[node]
    return node

def union(parent, a, b):
    a, b = find(parent, a), find(parent, b)
    parent[a] = b
    return a != b
