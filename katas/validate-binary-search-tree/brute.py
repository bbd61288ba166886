def in_order(node: TreeNode | None) -> list[int]:
    return [*in_order(node.left), node.val, *in_order(node.right)] if node else []


def isValidBST(root: TreeNode | None) -> bool:
    values = in_order(root)
    return values == sorted(set(values))
