class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low: int, high: int) -> TreeNode | None:
            if low == high:
                return None
            value = next(roots)
            return TreeNode(value, right=build(place[value] + 1, high), left=build(low, place[value]))

        return build(0, len(inorder))
