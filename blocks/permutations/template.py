def arrangements(items: list[int]) -> list[list[int]]:
    found: list[list[int]] = []
    path: list[int] = []
    used = [False] * len(items)

    def search() -> None:
        if len(path) == len(items):
            found.append(path[:])
            return
        # No start index: any item not yet placed may come next.
        for i, item in enumerate(items):
            if used[i]:
                continue
            used[i] = True
            path.append(item)
            search()
            path.pop()
            used[i] = False

    search()
    return found
