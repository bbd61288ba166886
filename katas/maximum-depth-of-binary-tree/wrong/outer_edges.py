def maxDepth(root):
    left = right = root
    depth = 0
    while left or right:
        left, right, depth = left and left.left, right and right.right, depth + 1
    return depth
