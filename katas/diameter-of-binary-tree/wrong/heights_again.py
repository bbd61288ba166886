def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


def diameterOfBinaryTree(root):
    if not root:
        return 0
    return max(
        height(root.left) + height(root.right), diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right)
    )
