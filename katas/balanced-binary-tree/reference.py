class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        # None if unbalanced anywhere, so one pass both measures and checks.
        def height(node: TreeNode | None) -> int | None:
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            if left is None or right is None or abs(left - right) > 1:
                return None
            return 1 + max(left, right)

        return height(root) is not None
