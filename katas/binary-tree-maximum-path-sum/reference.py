class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        # The most that a path going down from this node can add; 0 if it is
        # better left out.
        def gain(node: TreeNode | None) -> int:
            nonlocal best
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
