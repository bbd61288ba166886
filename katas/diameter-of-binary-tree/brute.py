from itertools import product


def ancestries(node: TreeNode | None, above: set[TreeNode]) -> list[set[TreeNode]]:
    if not node:
        return []
    own = above | {node}
    return [own, *ancestries(node.left, own), *ancestries(node.right, own)]


def diameterOfBinaryTree(root: TreeNode | None) -> int:
    return max(len(a ^ b) for a, b in product(ancestries(root, set()), repeat=2))
