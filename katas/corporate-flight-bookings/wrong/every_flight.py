def corpFlightBookings(bookings, n):
    totals = [0] * n
    for first, last, seats in bookings:
        for flight in range(first, last + 1):
            totals[flight - 1] += seats
    return totals
