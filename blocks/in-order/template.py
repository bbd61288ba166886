from collections.abc import Iterator


def in_order(node: TreeNode | None) -> Iterator[int]:
    stack: list[TreeNode] = []
    while stack or node:
        while node:
            stack.append(node)
            node = node.left
        # Its left side is done, so its turn has come.
        node = stack.pop()
        yield node.val
        node = node.right
