def euler_path(start: int, onward: list[list[int]]) -> list[int]:
    stack, path = [start], []
    while stack:
        targets = onward[stack[-1]]
        if targets:
            stack.append(targets.pop())
        else:
            # Stuck, so this node is the last of those not yet placed.
            path.append(stack.pop())
    return path[::-1]
