def best_path(root):
    best = root.val

    def arm(node):
        nonlocal best
        if not node:
            return 0
        left, right = arm(node.left), arm(node.right)
        best = max(best, left + node.val + right)
        return max(0, node.val + max(left, right))

    arm(root)
    return best
