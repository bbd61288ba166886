use std::collections::HashSet;

fn longest_consecutive(nums: Vec<i32>) -> i32 {
    let values: HashSet<i32> = nums.iter().copied().collect();
    let starts = nums.iter().filter(|&&x| !values.contains(&(x - 1)));
    starts.map(|&x| (x..).take_while(|y| values.contains(y)).count() as i32).max().unwrap_or(0)
}
