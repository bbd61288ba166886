def minMeetingRooms(intervals):
    intervals.sort()
    return 1 + sum(later[0] < earlier[1] for earlier, later in zip(intervals, intervals[1:]))
