def isSameTree(p, q):
    def walk(node):
        return walk(node.left) + [node.val] + walk(node.right) if node else []

    return walk(p) == walk(q)
