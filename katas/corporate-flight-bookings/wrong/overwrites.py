def corpFlightBookings(bookings, n):
    change = [0] * (n + 1)
    for first, last, seats in bookings:
        change[first - 1] = seats
        change[last] = -seats
    return list(accumulate(change[:n]))
