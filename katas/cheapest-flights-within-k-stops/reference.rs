// Halved, so that adding a price cannot overflow.
const INF: i32 = i32::MAX / 2;

impl Solution {
    pub fn find_cheapest_price(
        n: i32,
        flights: Vec<Vec<i32>>,
        src: i32,
        dst: i32,
        k: i32,
    ) -> i32 {
        let mut cheapest = vec![INF; n as usize];
        cheapest[src as usize] = 0;
        for _ in 0..=k {
            // Reading old prices lets a round add only one flight to a trip.
            let before = cheapest.clone();
            for flight in &flights {
                let source = flight[0] as usize;
                let target = flight[1] as usize;
                let offer = before[source] + flight[2];
                cheapest[target] = cheapest[target].min(offer);
            }
        }
        let best = cheapest[dst as usize];
        if best == INF { -1 } else { best }
    }
}
