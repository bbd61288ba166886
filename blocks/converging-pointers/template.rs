use std::cmp::Ordering;

fn pair_with_sum(ordered: &[i32], target: i32) -> Option<(usize, usize)> {
    let (mut left, mut right) = (0, ordered.len().saturating_sub(1));
    while left < right {
        // An end that misses with its best partner has no other.
        match (ordered[left] + ordered[right]).cmp(&target) {
            Ordering::Equal => return Some((left, right)),
            Ordering::Less => left += 1,
            Ordering::Greater => right -= 1,
        }
    }
    None
}
