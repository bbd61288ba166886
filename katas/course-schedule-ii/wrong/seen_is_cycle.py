def findOrder(numCourses, prerequisites):
    order = []

    def visit(course, seen):
        if course in seen:
            return False
        seen.add(course)
        if not all(visit(b, seen) for a, b in prerequisites if a == course):
            return False
        if course not in order:
            order.append(course)
        return True

    return order if all(visit(course, set()) for course in range(numCourses)) else []
