def height(node: TreeNode | None) -> int:
    return 1 + max(height(node.left), height(node.right)) if node else 0


def isBalanced(root: TreeNode | None) -> bool:
    if not root:
        return True
    return abs(height(root.left) - height(root.right)) < 2 and isBalanced(root.left) and isBalanced(root.right)
