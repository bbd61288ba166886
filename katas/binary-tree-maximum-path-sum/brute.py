from itertools import product


def ancestries(node: TreeNode | None, above: list[TreeNode]) -> list[list[TreeNode]]:
    if not node:
        return []
    own = [*above, node]
    return [own, *ancestries(node.left, own), *ancestries(node.right, own)]


def maxPathSum(root: TreeNode | None) -> int:
    totals = []
    for a, b in product(ancestries(root, []), repeat=2):
        turn = [node for node in a if node in b][-1]
        totals.append(turn.val + sum(node.val for node in set(a) ^ set(b)))
    return max(totals)
