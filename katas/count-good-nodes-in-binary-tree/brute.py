def paths(node: TreeNode | None) -> list[list[int]]:
    return [[node.val, *below] for below in [[], *paths(node.left), *paths(node.right)]] if node else []


def goodNodes(root: TreeNode | None) -> int:
    return sum(path[-1] == max(path) for path in paths(root))
