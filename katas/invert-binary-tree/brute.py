def invertTree(root: TreeNode | None) -> TreeNode | None:
    nodes = [root]
    for node in nodes:
        if node:
            node.left, node.right = node.right, node.left
            nodes += [node.left, node.right]
    return root
