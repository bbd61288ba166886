impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut rising: Vec<(usize, i32)> = Vec::new();
        let mut largest = 0;
        // The final 0 closes every rectangle that is still open.
        for (i, height) in heights.into_iter().chain([0]).enumerate() {
            let mut start = i;
            while let Some(&(from, taller)) = rising.last() {
                if taller <= height {
                    break;
                }
                // This bar ends the taller one, and reaches back as far.
                rising.pop();
                start = from;
                largest = largest.max(taller * (i - start) as i32);
            }
            rising.push((start, height));
        }
        largest
    }
}
