from math import inf


def gain(node):
    return max(0, node.val + max(gain(node.left), gain(node.right))) if node else 0


def maxPathSum(root):
    if not root:
        return -inf
    return max(gain(root.left) + root.val + gain(root.right), maxPathSum(root.left), maxPathSum(root.right))
