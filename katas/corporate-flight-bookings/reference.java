class Solution {
    public int[] corpFlightBookings(int[][] bookings, int n) {
        int[] change = new int[n + 1];
        for (int[] booking : bookings) {
            int first = booking[0], last = booking[1], seats = booking[2];
            change[first - 1] += seats;
            // Flights count from 1, so index last is just past the end.
            change[last] -= seats;
        }
        for (int i = 1; i < n; i++) change[i] += change[i - 1];
        return Arrays.copyOf(change, n);
    }
}
