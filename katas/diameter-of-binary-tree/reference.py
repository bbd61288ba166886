class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        longest = 0

        def height(node: TreeNode | None) -> int:
            nonlocal longest
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            # A path that turns here uses both sides; one going up, only one.
            longest = max(longest, left + right)
            return 1 + max(left, right)

        height(root)
        return longest
