fn longest_rise(items: &[i32]) -> usize {
    // tails[k] is the smallest end of a rising chain of k + 1 items.
    let mut tails = Vec::new();
    for &item in items {
        let at = tails.partition_point(|&tail| tail < item);
        if at == tails.len() {
            tails.push(item);
        } else {
            tails[at] = item;
        }
    }
    tails.len()
}
