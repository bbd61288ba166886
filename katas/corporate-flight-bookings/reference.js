/**
 * @param {number[][]} bookings
 * @param {number} n
 * @return {number[]}
 */
function corpFlightBookings(bookings, n) {
  const change = new Array(n + 1).fill(0);
  for (const [first, last, seats] of bookings) {
    change[first - 1] += seats;
    // Flights count from 1, so index last is just past the end.
    change[last] -= seats;
  }
  for (let i = 1; i < n; i++) change[i] += change[i - 1];
  return change.slice(0, n);
}
