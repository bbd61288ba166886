def fits(node, low=-inf, high=inf):
    if not node:
        return True
    return (
        low < node.val < high
        and fits(node.left, low, node.val)
        and fits(node.right, node.val, high)
    )
