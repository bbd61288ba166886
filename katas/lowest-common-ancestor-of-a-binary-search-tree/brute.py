def holds(node: TreeNode | None, wanted: TreeNode) -> bool:
    return node is not None and (node is wanted or holds(node.left, wanted) or holds(node.right, wanted))


def lowestCommonAncestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    for child in (root.left, root.right):
        if child and holds(child, p) and holds(child, q):
            return lowestCommonAncestor(child, p, q)
    return root
