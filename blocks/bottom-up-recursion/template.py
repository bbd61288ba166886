from collections.abc import Callable

# From a node's value and its two subtrees' results to its own result.
Combine = Callable[[int, int, int], int]


def fold(node: TreeNode | None, empty: int, combine: Combine) -> int:
    if not node:
        return empty
    # Trust the recursion for both children; only this node is left to do.
    left = fold(node.left, empty, combine)
    right = fold(node.right, empty, combine)
    return combine(node.val, left, right)
