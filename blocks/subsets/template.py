def selections(items: list[int]) -> list[list[int]]:
    items = sorted(items)
    found: list[list[int]] = []
    path: list[int] = []

    def search(start: int) -> None:
        found.append(path[:])
        for i in range(start, len(items)):
            if i > start and items[i] == items[i - 1]:
                continue
            path.append(items[i])
            # Only ever forwards, so each selection is met in one order.
            search(i + 1)
            path.pop()

    search(0)
    return found
