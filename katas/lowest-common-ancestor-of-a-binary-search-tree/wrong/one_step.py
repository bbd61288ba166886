def lowestCommonAncestor(root, p, q):
    if max(p.val, q.val) < root.val:
        return root.left
    return root.right if min(p.val, q.val) > root.val else root
