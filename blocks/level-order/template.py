from collections.abc import Iterator


def levels(root: TreeNode | None) -> Iterator[list[int]]:
    level = [root] if root else []
    while level:
        yield [node.val for node in level]
        # One level's children, taken in order, are the next level.
        below = []
        for node in level:
            if node.left:
                below.append(node.left)
            if node.right:
                below.append(node.right)
        level = below
