class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        def gain(node: TreeNode | None) -> int:
            nonlocal best
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, left + node.val + right)
            # A path cannot fork, so the parent gets one arm, or none.
            return max(0, node.val + max(left, right))

        gain(root)
        return best
