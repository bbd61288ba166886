use std::collections::HashMap;

fn longest_with_few_kinds(items: &[i32], most: usize) -> usize {
    let mut counts: HashMap<i32, usize> = HashMap::new();
    let (mut left, mut longest) = (0, 0);
    for (right, &item) in items.iter().enumerate() {
        *counts.entry(item).or_default() += 1;
        // Shrink only until the rule holds, so left never goes back.
        while counts.len() > most {
            let count = counts.entry(items[left]).or_default();
            *count -= 1;
            if *count == 0 {
                counts.remove(&items[left]);
            }
            left += 1;
        }
        longest = longest.max(right + 1 - left);
    }
    longest
}
