class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        # The longest way down is this node, then its deeper subtree's.
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
