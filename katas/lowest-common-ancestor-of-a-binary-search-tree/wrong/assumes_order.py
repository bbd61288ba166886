def lowestCommonAncestor(root, p, q):
    while not p.val <= root.val <= q.val:
        root = root.left if q.val < root.val else root.right
    return root
