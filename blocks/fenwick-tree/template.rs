/// Counting from 1, `tree[i]` sums the `i & -i` values that end at i.
fn add(tree: &mut [i64], mut position: usize, change: i64) {
    while position < tree.len() {
        tree[position] += change;
        position += position & position.wrapping_neg();
    }
}

fn prefix(tree: &[i64], mut count: usize) -> i64 {
    let mut total = 0;
    while count > 0 {
        total += tree[count];
        count -= count & count.wrapping_neg();
    }
    total
}
