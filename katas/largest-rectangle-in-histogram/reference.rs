impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut rising: Vec<(usize, i32)> = Vec::new();
        let mut largest = 0;
        // The final 0 closes every rectangle that is still open.
        for (i, height) in heights.into_iter().chain([0]).enumerate() {
            let mut start = i;
            while rising.last().is_some_and(|&(_, top)| top > height) {
                let (from, taller) = rising.pop().unwrap();
                largest = largest.max(taller * (i - from) as i32);
                start = from;
            }
            rising.push((start, height));
        }
        largest
    }
}
