/// A tree beside its copy, its copy with one change, or another shape with the same in-order walk.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
    let values = rng.ints(size.min(100), -10_000, 10_000);
    let p = rng.tree(&values);
    let mut q = p.clone();
    let at = rng.below(q.len());
    match rng.below(6) {
        0 => q = rng.tree(&values),
        1 | 2 => q[at] = q[at].map(|value| if value > 0 { value - 1 } else { value + 1 }),
        3 => {
            q.pop();
            while q.last() == Some(&None) {
                q.pop();
            }
        }
        _ => {}
    }
    if rng.chance(0.5) { (p, q) } else { (q, p) }
}
