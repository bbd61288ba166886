def fold(node, empty, combine):
    if not node:
        return empty
    left = fold(node.left, empty, combine)
    right = fold(node.right, empty, combine)
    return combine(node.val, left, right)
