def levelOrder(root):
    levels, waiting = [], [root] if root else []
    while waiting:
        levels.append([])
        for _ in range(len(waiting)):
            node = waiting.pop()
            levels[-1].append(node.val)
            waiting += filter(None, (node.right, node.left))
    return levels
