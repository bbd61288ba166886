def arrangements(items):
    found, path, used = [], [], [False] * len(items)

    def search():
        if len(path) == len(items):
            found.append(path[:])
        for i, item in enumerate(items):
            if not used[i]:
                used[i] = True
                path.append(item)
                search()
                path.pop()
                used[i] = False

    search()
    return found
