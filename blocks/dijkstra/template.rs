use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Edge = (usize, i32);

fn cheapest(start: usize, edges: &[Vec<Edge>]) -> HashMap<usize, i32> {
    let mut settled = HashMap::new();
    let mut offers = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, node))) = offers.pop() {
        if settled.contains_key(&node) {
            continue;
        }
        // Every other offer is at least as dear, so this cost is final.
        settled.insert(node, cost);
        for &(other, price) in &edges[node] {
            offers.push(Reverse((cost + price, other)));
        }
    }
    settled
}
