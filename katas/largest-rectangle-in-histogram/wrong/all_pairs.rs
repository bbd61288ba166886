fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
    let mut largest = 0;
    for start in 0..heights.len() {
        let mut lowest = i32::MAX;
        for (width, &height) in (1..).zip(&heights[start..]) {
            lowest = lowest.min(height);
            largest = largest.max(lowest * width);
        }
    }
    largest
}
