use std::collections::HashMap;

fn same_items(first: &[i32], second: &[i32]) -> bool {
    let mut surplus: HashMap<i32, i32> = HashMap::new();
    for &item in first {
        *surplus.entry(item).or_default() += 1;
    }
    for &item in second {
        *surplus.entry(item).or_default() -= 1;
    }
    // A count below 0 is an extra in second, so it fails too.
    surplus.values().all(|&count| count == 0)
}
