def cloneGraph(node):
    copies = {}

    def copy_of(original):
        if original not in copies:
            copies[original] = Node(original.val, [copy_of(other) for other in original.neighbors])
        return copies[original]

    return node and copy_of(node)
