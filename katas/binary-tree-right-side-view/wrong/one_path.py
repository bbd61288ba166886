def rightSideView(root):
    return [root.val] + rightSideView(root.right or root.left) if root else []
