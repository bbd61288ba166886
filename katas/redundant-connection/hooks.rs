use std::collections::HashSet;

/// A cycle with trees hanging from it.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let n = (size + 2).min(1_000);
    let label = rng.sample(n, 1, n as i32);
    let cycle = rng.int(3, n);
    let mut edges = vec![vec![label[0], label[cycle - 1]]];
    edges.extend((1..n).map(|node| {
        vec![label[node], label[if node < cycle { node - 1 } else { rng.below(node) }]]
    }));
    edges.iter_mut().for_each(|edge| edge.sort_unstable());
    rng.shuffle(&mut edges);
    (edges,)
}

fn validate(edges: Vec<Vec<usize>>) -> bool {
    let n = edges.len();
    if edges.iter().any(|edge| edge[0] >= edge[1] || edge[1] > n) {
        return false;
    }
    let mut neighbours = vec![Vec::new(); n + 1];
    for edge in edges {
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
    }
    let (mut stack, mut reached) = (vec![1], HashSet::new());
    while let Some(node) = stack.pop() {
        reached.insert(node);
        stack.append(&mut neighbours[node]);
    }
    reached.len() == n
}
