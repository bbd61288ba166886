fn max_area(height: Vec<i32>) -> i32 {
    let mut most = 0;
    for j in 0..height.len() {
        for i in 0..j {
            most = most.max((j - i) as i32 * height[i].min(height[j]));
        }
    }
    most
}
