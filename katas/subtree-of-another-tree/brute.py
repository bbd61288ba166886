def written(node: TreeNode | None) -> str:
    return f"({written(node.left)} {node.val} {written(node.right)})" if node else "-"


def isSubtree(root: TreeNode | None, subRoot: TreeNode | None) -> bool:
    return written(subRoot) in written(root)
