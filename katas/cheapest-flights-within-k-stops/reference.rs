impl Solution {
    pub fn find_cheapest_price(
        n: i32,
        flights: Vec<Vec<i32>>,
        src: i32,
        dst: i32,
        k: i32,
    ) -> i32 {
        let mut cheapest = vec![i32::MAX; n as usize];
        cheapest[src as usize] = 0;
        for _ in 0..=k {
            // Reading the last round's prices adds at most one flight to any
            // trip.
            let before = cheapest.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                cheapest[to] =
                    cheapest[to].min(before[from].saturating_add(flight[2]));
            }
        }
        if cheapest[dst as usize] == i32::MAX {
            -1
        } else {
            cheapest[dst as usize]
        }
    }
}
