/// A search tree, or one in which two neighbours of the in-order walk are equal or swapped.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>,) {
    let mut values = rng.distinct(size.min(10_000), i32::MIN, i32::MAX);
    values.sort_unstable();
    if values.len() > 1 {
        let at = rng.int(1, values.len() - 1);
        match rng.below(5) {
            0 => values[at] = values[at - 1],
            1 | 2 => values.swap(at, at - 1),
            _ => {}
        }
    }
    (rng.tree(&values),)
}
