def selections(items):
    items, found, path = sorted(items), [], []

    def search(start):
        found.append(path[:])
        for i in range(start, len(items)):
            if i > start and items[i] == items[i - 1]:
                continue
            path.append(items[i])
            search(i + 1)
            path.pop()

    search(0)
    return found
