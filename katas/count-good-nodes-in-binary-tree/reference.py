class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        # Only the largest ancestor matters, so only it is passed down.
        def count(node: TreeNode | None, highest: int) -> int:
            if not node:
                return 0
            good = int(node.val >= highest)
            highest = max(highest, node.val)
            below = count(node.left, highest) + count(node.right, highest)
            return good + below

        return count(root, root.val)
