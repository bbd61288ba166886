def clone(node, copies):
    if node not in copies:
        copy = copies[node] = Node(node.val)
        for other in node.neighbors:
            copy.neighbors.append(clone(other, copies))
    return copies[node]
