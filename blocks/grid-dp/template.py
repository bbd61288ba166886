def count_routes(blocked: list[list[bool]]) -> int:
    routes = [1] + [0] * (len(blocked[0]) - 1)
    for row in blocked:
        for column, wall in enumerate(row):
            if wall:
                routes[column] = 0
            elif column > 0:
                # The old entry is the cell above; add the left one.
                routes[column] += routes[column - 1]
    return routes[-1]
