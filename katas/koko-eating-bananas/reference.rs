impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| -> i64 {
            piles
                .iter()
                .map(|&pile| i64::from((pile + speed - 1) / speed))
                .sum()
        };
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
