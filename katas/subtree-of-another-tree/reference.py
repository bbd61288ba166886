class Solution:
    def isSubtree(
        self, root: TreeNode | None, subRoot: TreeNode | None
    ) -> bool:
        if not root:
            return False
        # Only the search starts afresh lower down; a match never does.
        return (
            self.same(root, subRoot)
            or self.isSubtree(root.left, subRoot)
            or self.isSubtree(root.right, subRoot)
        )

    def same(self, a: TreeNode | None, b: TreeNode | None) -> bool:
        if not a or not b:
            return a is b
        return (
            a.val == b.val
            and self.same(a.left, b.left)
            and self.same(a.right, b.right)
        )
