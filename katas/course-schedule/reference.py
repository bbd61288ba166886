class Solution:
    def canFinish(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            missing[course] += 1
        ready = [course for course, count in enumerate(missing) if count == 0]
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                # A course on a cycle never gets down to 0.
                missing[course] -= 1
                if missing[course] == 0:
                    ready.append(course)
        return taken == numCourses
