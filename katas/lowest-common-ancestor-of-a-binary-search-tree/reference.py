class Solution:
    def lowestCommonAncestor(
        self, root: TreeNode | None, p: TreeNode, q: TreeNode
    ) -> TreeNode | None:
        low, high = sorted((p.val, q.val))
        node = root
        # A value outside the range has both p and q on one side of it.
        while node and not low <= node.val <= high:
            node = node.left if node.val > high else node.right
        return node
