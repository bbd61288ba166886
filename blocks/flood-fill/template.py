def flood(starts, can_enter):
    reached, stack = set(starts), list(starts)
    while stack:
        r, c = stack.pop()
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if cell not in reached and can_enter(cell):
                reached.add(cell)
                stack.append(cell)
    return reached
