def corpFlightBookings(bookings: list[list[int]], n: int) -> list[int]:
    return [sum(seats for first, last, seats in bookings if first <= flight <= last) for flight in range(1, n + 1)]
