fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>) {
    let inorder = rng.distinct(size.min(3_000), -3_000, 3_000);
    let (mut preorder, mut spans) = (Vec::new(), vec![&inorder[..]]);
    let lopsided = rng.pick(&[0.0, 0.0, 0.5, 1.0]);
    while let Some(span) = spans.pop() {
        if !span.is_empty() {
            let root = if rng.chance(lopsided) {
                rng.pick(&[0, span.len() - 1])
            } else {
                rng.below(span.len())
            };
            preorder.push(span[root]);
            spans.extend([&span[root + 1..], &span[..root]]);
        }
    }
    (preorder, inorder)
}

fn deepest(_rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>) {
    ((1..=size as i32).collect(), (1..=size as i32).rev().collect())
}

/// The walks agree exactly when a stack can turn the first into the second.
fn validate(preorder: &[i32], inorder: &[i32]) -> bool {
    let (mut stack, mut done) = (Vec::new(), 0);
    for value in preorder {
        stack.push(value);
        while !stack.is_empty() && stack.last().copied() == inorder.get(done) {
            stack.pop();
            done += 1;
        }
    }
    stack.is_empty()
}
