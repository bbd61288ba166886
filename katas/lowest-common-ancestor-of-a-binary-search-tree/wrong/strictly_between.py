def lowestCommonAncestor(root, p, q):
    low, high = sorted((p.val, q.val))
    while root and not low < root.val < high:
        root = root.left if high <= root.val else root.right
    return root
