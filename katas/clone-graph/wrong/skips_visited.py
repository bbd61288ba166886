def cloneGraph(node):
    seen = set()

    def copy_of(original):
        seen.add(original)
        return Node(original.val, [copy_of(other) for other in original.neighbors if other not in seen])

    return node and copy_of(node)
