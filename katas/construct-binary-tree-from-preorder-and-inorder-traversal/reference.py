class Solution:
    def buildTree(
        self, preorder: list[int], inorder: list[int]
    ) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        # The subtree that fills inorder[low:high].
        def build(low: int, high: int) -> TreeNode | None:
            if low == high:
                return None
            value = next(roots)
            return TreeNode(
                value, build(low, place[value]), build(place[value] + 1, high)
            )

        return build(0, len(inorder))
