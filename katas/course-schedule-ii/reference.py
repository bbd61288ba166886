class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            missing[course] += 1
        order = [course for course, count in enumerate(missing) if count == 0]
        # The order doubles as the queue: a course joins once it is free.
        for taken in order:
            for course in unlocks[taken]:
                missing[course] -= 1
                if missing[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []
