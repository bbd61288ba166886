class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, 1) for start, _ in intervals] + [
            (end, -1) for _, end in intervals
        ]
        running = most = 0
        # At equal times -1 sorts first, so a room is freed before it is
        # needed.
        for _, change in sorted(events):
            running += change
            most = max(most, running)
        return most
