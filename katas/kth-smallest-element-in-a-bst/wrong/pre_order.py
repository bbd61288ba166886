def kthSmallest(root, k):
    def walk(node):
        return [node.val] + walk(node.left) + walk(node.right) if node else []

    return walk(root)[k - 1]
