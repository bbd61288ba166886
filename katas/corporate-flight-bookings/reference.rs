impl Solution {
    pub fn corp_flight_bookings(bookings: Vec<Vec<i32>>, n: i32) -> Vec<i32> {
        let mut change = vec![0; n as usize + 1];
        for booking in bookings {
            // Flight f is at index f - 1, so index `last` is the first one
            // past the booking.
            change[booking[0] as usize - 1] += booking[2];
            change[booking[1] as usize] -= booking[2];
        }
        change.pop();
        for i in 1..change.len() {
            change[i] += change[i - 1];
        }
        change
    }
}
