class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if not root:
            return None
        # Hold both mirrored halves first, so that neither is overwritten.
        left, right = self.invertTree(root.left), self.invertTree(root.right)
        root.left, root.right = right, left
        return root
