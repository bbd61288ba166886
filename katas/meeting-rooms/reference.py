from itertools import pairwise


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        # In order of start, any clash shows up between two neighbours.
        intervals.sort()
        for earlier, later in pairwise(intervals):
            if earlier[1] > later[0]:
                return False
        return True
