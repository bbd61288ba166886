class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, 1) for start, _ in intervals]
        events += [(end, -1) for _, end in intervals]
        # On a tie -1 sorts first, so a room is freed before it is needed.
        events.sort()
        running = most = 0
        for _, change in events:
            running += change
            most = max(most, running)
        return most
