class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            # A level runs from left to right, so its last hides the rest.
            view.append(level[-1].val)
            below = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return view
