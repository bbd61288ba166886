class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            visited = stack.pop()
            k -= 1
            if k == 0:
                return visited.val
            node = visited.right
