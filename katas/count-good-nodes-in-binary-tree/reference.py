class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, highest: int) -> int:
            if not node:
                return 0
            good = node.val >= highest
            highest = max(highest, node.val)
            return (
                good + count(node.left, highest) + count(node.right, highest)
            )

        return count(root, root.val)
