from itertools import accumulate


class Solution:
    def corpFlightBookings(
        self, bookings: list[list[int]], n: int
    ) -> list[int]:
        change = [0] * (n + 1)
        for first, last, seats in bookings:
            # Flight f is at index f - 1, so index `last` is the first one
            # past the booking.
            change[first - 1] += seats
            change[last] -= seats
        return list(accumulate(change[:n]))
