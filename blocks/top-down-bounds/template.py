from math import inf


def fits(node: TreeNode | None, low: float = -inf, high: float = inf) -> bool:
    if not node:
        return True
    # Each step down tightens one bound, and hands on the other.
    return (
        low < node.val < high
        and fits(node.left, low, node.val)
        and fits(node.right, node.val, high)
    )
