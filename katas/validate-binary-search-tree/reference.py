from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        # low and high stand for all the ancestors, not just the parent.
        def fits(node: TreeNode | None, low: float, high: float) -> bool:
            if not node:
                return True
            return (
                low < node.val < high
                and fits(node.left, low, node.val)
                and fits(node.right, node.val, high)
            )

        return fits(root, -inf, inf)
