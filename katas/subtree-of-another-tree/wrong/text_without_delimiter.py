def isSubtree(root, subRoot):
    def written(node):
        return f"{node.val},{written(node.left)},{written(node.right)}" if node else "#"

    return written(subRoot) in written(root)
