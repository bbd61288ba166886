def buildTree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    def insert(node: TreeNode | None, value: int) -> TreeNode:
        if not node:
            return TreeNode(value)
        if inorder.index(value) < inorder.index(node.val):
            node.left = insert(node.left, value)
        else:
            node.right = insert(node.right, value)
        return node

    root = None
    for value in preorder:
        root = insert(root, value)
    return root
