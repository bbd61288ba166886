from itertools import product


def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    needs = {(a, b) for a, b in prerequisites}
    for middle, a, b in product(range(numCourses), repeat=3):
        if (a, middle) in needs and (middle, b) in needs:
            needs.add((a, b))
    return all(a != b for a, b in needs)
