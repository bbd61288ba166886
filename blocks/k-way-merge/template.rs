use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn merged(rows: &[Vec<i32>]) -> Vec<i32> {
    let mut fronts = BinaryHeap::new();
    for (r, row) in rows.iter().enumerate() {
        if let Some(&value) = row.first() {
            fronts.push(Reverse((value, r, 0)));
        }
    }
    let mut values = Vec::new();
    while let Some(Reverse((value, r, c))) = fronts.pop() {
        values.push(value);
        // Only this row has a new front; the others stand as they were.
        if let Some(&next) = rows[r].get(c + 1) {
            fronts.push(Reverse((next, r, c + 1)));
        }
    }
    values
}
