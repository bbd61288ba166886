def canFinish(numCourses, prerequisites):
    def free(course, seen):
        if course in seen:
            return False
        seen.add(course)
        return all(free(b, seen) for a, b in prerequisites if a == course)

    return all(free(course, set()) for course in range(numCourses))
