from itertools import accumulate


class Solution:
    def corpFlightBookings(
        self, bookings: list[list[int]], n: int
    ) -> list[int]:
        change = [0] * (n + 1)
        for first, last, seats in bookings:
            change[first - 1] += seats
            # Flights count from 1, so index last is just past the end.
            change[last] -= seats
        return list(accumulate(change[:n]))
