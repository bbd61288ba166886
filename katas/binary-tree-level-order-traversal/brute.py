def at_depth(node: TreeNode | None, depth: int) -> list[int]:
    if not node:
        return []
    return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1) if depth else [node.val]


def levelOrder(root: TreeNode | None) -> list[list[int]]:
    levels: list[list[int]] = []
    while level := at_depth(root, len(levels)):
        levels.append(level)
    return levels
