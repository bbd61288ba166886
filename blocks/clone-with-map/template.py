def clone(node: Node, copies: dict[Node, Node]) -> Node:
    if node in copies:
        return copies[node]
    copy = Node(node.val)
    # Recorded before any link is followed, so that a cycle finds it.
    copies[node] = copy
    copy.neighbors = [clone(other, copies) for other in node.neighbors]
    return copy
