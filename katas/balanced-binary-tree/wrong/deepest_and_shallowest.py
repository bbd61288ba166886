def isBalanced(root):
    def depth(node, pick):
        return 1 + pick(depth(node.left, pick), depth(node.right, pick)) if node else 0

    return depth(root, max) - depth(root, min) <= 1
