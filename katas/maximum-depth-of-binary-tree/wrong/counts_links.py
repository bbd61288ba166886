def maxDepth(root):
    if not root or not (root.left or root.right):
        return 0
    return 1 + max(maxDepth(root.left), maxDepth(root.right))
