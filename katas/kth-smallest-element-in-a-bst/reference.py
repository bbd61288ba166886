class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            # Its left side is done, so it is the smallest not yet counted.
            node = stack.pop()
            k -= 1
            if k == 0:
                return node.val
            node = node.right
