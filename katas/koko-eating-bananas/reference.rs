impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let speed = low + (high - low) / 2;
            // The sum can reach 2 billion.
            let hours: i64 = piles
                .iter()
                .map(|&pile| i64::from((pile + speed - 1) / speed))
                .sum();
            // Faster never takes longer, so one check settles a whole side.
            if hours <= i64::from(h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
