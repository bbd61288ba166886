use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn k_largest(items: &[i32], k: usize) -> Vec<i32> {
    // A min-heap, so the weakest is on top, ready to be dropped.
    let mut kept = BinaryHeap::new();
    for &item in items {
        kept.push(Reverse(item));
        if kept.len() > k {
            kept.pop();
        }
    }
    kept.into_iter().map(|Reverse(item)| item).collect()
}
