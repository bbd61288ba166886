class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            unmet[course] += 1
        # The order doubles as the queue.
        order = [course for course in range(numCourses) if unmet[course] == 0]
        for taken in order:
            for course in unlocks[taken]:
                unmet[course] -= 1
                if unmet[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []
