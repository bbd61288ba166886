def generateParenthesis(n):
    def search(path):
        if len(path) == 2 * n:
            yield path
        for bracket in "()":
            if path.count(bracket) < n:
                yield from search(path + bracket)

    return list(search("("))
