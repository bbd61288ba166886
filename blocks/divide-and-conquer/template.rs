fn merge_sort(items: &[i32]) -> Vec<i32> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let half = items.len() / 2;
    let left = merge_sort(&items[..half]);
    let right = merge_sort(&items[half..]);
    let mut merged = Vec::with_capacity(items.len());
    let mut i = 0;
    for item in right {
        // Both halves are sorted, so i never has to go back.
        while i < left.len() && left[i] <= item {
            merged.push(left[i]);
            i += 1;
        }
        merged.push(item);
    }
    merged.extend(&left[i..]);
    merged
}
