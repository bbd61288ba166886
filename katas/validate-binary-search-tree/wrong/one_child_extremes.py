from math import inf


def isValidBST(root):
    def summary(node):
        if not node:
            return True, inf, -inf
        left_ok, least, left_most = summary(node.left)
        right_ok, right_least, most = summary(node.right)
        ok = left_ok and right_ok and left_most < node.val < right_least
        return (ok, least, most) if node.left and node.right else (ok, node.val, node.val)

    return summary(root)[0]
