use std::collections::HashSet;

fn first_repeat(items: &[i32]) -> Option<i32> {
    let mut seen = HashSet::new();
    // Adding fails when the item is already there.
    items.iter().copied().find(|&item| !seen.insert(item))
}
