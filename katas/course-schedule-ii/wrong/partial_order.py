def findOrder(numCourses, prerequisites):
    unmet = Counter(course for course, _ in prerequisites)
    order = [course for course in range(numCourses) if not unmet[course]]
    for taken in order:
        for course, needed in prerequisites:
            if needed == taken:
                unmet[course] -= 1
                if not unmet[course]:
                    order.append(course)
    return order
