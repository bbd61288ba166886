def euler_path(start, onward):
    stack, path = [start], []
    while stack:
        if onward[stack[-1]]:
            stack.append(onward[stack[-1]].pop())
        else:
            path.append(stack.pop())
    return path[::-1]
