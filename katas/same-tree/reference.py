class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        # A gap matches only a gap: this is what compares the shapes.
        if not p or not q:
            return p is q
        return (
            p.val == q.val
            and self.isSameTree(p.left, q.left)
            and self.isSameTree(p.right, q.right)
        )
