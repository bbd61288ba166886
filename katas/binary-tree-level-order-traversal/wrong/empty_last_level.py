def levelOrder(root):
    levels, level = [], [root] if root else []
    while level:
        levels.append([node.val for node in level if node])
        level = [child for node in level if node for child in (node.left, node.right)]
    return levels
