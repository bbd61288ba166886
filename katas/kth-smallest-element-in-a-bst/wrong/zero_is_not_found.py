def kthSmallest(root, k):
    def find(node):
        nonlocal k
        if not node:
            return 0
        if found := find(node.left):
            return found
        k -= 1
        return node.val if k <= 0 else find(node.right)

    return find(root)
