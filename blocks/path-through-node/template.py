def best_path(root: TreeNode) -> int:
    best = root.val

    def arm(node: TreeNode | None) -> int:
        nonlocal best
        if not node:
            return 0
        left, right = arm(node.left), arm(node.right)
        # Record both arms, but return one: a path cannot fork.
        best = max(best, left + node.val + right)
        return max(0, node.val + max(left, right))

    arm(root)
    return best
