func corpFlightBookings(bookings [][]int, n int) []int {
	change := make([]int, n+1)
	for _, booking := range bookings {
		first, last, seats := booking[0], booking[1], booking[2]
		change[first-1] += seats
		// Flights count from 1, so index last is just past the end.
		change[last] -= seats
	}
	for i := 1; i < n; i++ {
		change[i] += change[i-1]
	}
	return change[:n]
}
