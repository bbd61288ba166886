impl Solution {
    pub fn corp_flight_bookings(bookings: Vec<Vec<i32>>, n: i32) -> Vec<i32> {
        let mut change = vec![0; n as usize + 1];
        for booking in bookings {
            let (first, last, seats) = (booking[0], booking[1], booking[2]);
            change[first as usize - 1] += seats;
            // Flights count from 1, so index last is just past the end.
            change[last as usize] -= seats;
        }
        change.pop();
        for i in 1..change.len() {
            change[i] += change[i - 1];
        }
        change
    }
}
