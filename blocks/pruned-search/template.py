def solutions(options, allowed, complete):
    found, path = [], []

    def search():
        if complete(path):
            found.append(path[:])
            return
        for step in options(path):
            if allowed(path, step):
                path.append(step)
                search()
                path.pop()

    search()
    return found
