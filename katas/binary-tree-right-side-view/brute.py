def rightSideView(root: TreeNode | None) -> list[int]:
    if not root:
        return []
    left, right = rightSideView(root.left), rightSideView(root.right)
    return [root.val, *right, *left[len(right) :]]
