def written(node: TreeNode | None) -> str:
    return f"({written(node.left)} {node.val} {written(node.right)})" if node else "-"


def isSameTree(p: TreeNode | None, q: TreeNode | None) -> bool:
    return written(p) == written(q)
