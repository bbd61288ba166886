def corpFlightBookings(bookings, n):
    change = [0] * n
    for first, last, seats in bookings:
        change[first - 1] += seats
        change[last - 1] -= seats
    return list(accumulate(change))
