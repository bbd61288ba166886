class Solution:
    def buildTree(
        self, preorder: list[int], inorder: list[int]
    ) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low: int, high: int) -> TreeNode | None:
            if low == high:
                return None
            node = TreeNode(next(roots))
            middle = place[node.val]
            # Left first, since preorder hands out the roots in that order.
            node.left = build(low, middle)
            node.right = build(middle + 1, high)
            return node

        return build(0, len(inorder))
