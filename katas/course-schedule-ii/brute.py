from itertools import permutations


def findOrder(numCourses: int, prerequisites: list[list[int]]) -> list[int]:
    for order in permutations(reversed(range(numCourses))):
        if all(order.index(needed) < order.index(course) for course, needed in prerequisites):
            return list(order)
    return []
