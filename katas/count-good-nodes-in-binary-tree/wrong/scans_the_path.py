def goodNodes(root):
    path = []

    def count(node):
        if not node:
            return 0
        path.append(node.val)
        good = (node.val == max(path)) + count(node.left) + count(node.right)
        path.pop()
        return good

    return count(root)
