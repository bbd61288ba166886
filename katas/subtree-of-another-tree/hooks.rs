use std::collections::VecDeque;

/// A real subtree, or a near miss: a value changed, a branch cut off, or a node skipped over.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
    let values = rng.ints(size.min(2_000), -10_000, 10_000);
    let root = rng.tree(&values);
    let nodes: Vec<i32> = root.iter().flatten().copied().collect();
    // In level order, the children of the i-th node are written at 2i + 1 and 2i + 2.
    let mut children = vec![[None; 2]; nodes.len()];
    for (node, place) in (0..root.len()).filter(|&place| root[place].is_some()).enumerate().skip(1)
    {
        children[(place - 1) / 2][(place - 1) % 2] = Some(node);
    }
    let reach = rng.int(1, nodes.len());
    let top = rng.below(reach);
    let mut waiting = VecDeque::from([Some(top)]);
    let mut sub_root = Vec::new();
    let (flaw, flawed_place) = (rng.below(5), rng.int(1, 5));
    let mut room = 1_000;
    while let Some(mut next) = waiting.pop_front() {
        let flawed = sub_root.len() == flawed_place;
        if room == 0 || flawed && flaw == 0 {
            next = None;
        } else if flawed && flaw < 3 {
            next = next.and_then(|node| children[node][0].or(children[node][1]));
        }
        sub_root.push(
            next.map(|node| if flawed && flaw == 3 { nodes[node] / 10 } else { nodes[node] }),
        );
        if let Some(node) = next {
            waiting.extend(children[node]);
            room -= 1;
        }
    }
    while sub_root.last() == Some(&None) {
        sub_root.pop();
    }
    (root, sub_root)
}
