use std::collections::HashSet;

fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort();
    let mut triples = HashSet::new();
    for i in 0..nums.len() {
        for j in i + 1..nums.len() {
            for k in j + 1..nums.len() {
                if nums[i] + nums[j] + nums[k] == 0 {
                    triples.insert(vec![nums[i], nums[j], nums[k]]);
                }
            }
        }
    }
    triples.into_iter().collect()
}
