def values(node: TreeNode | None) -> list[int]:
    return [node.val, *values(node.left), *values(node.right)] if node else []


def kthSmallest(root: TreeNode | None, k: int) -> int:
    return sorted(values(root))[k - 1]
