def cloneGraph(node):
    return node and Node(node.val, list(node.neighbors))
