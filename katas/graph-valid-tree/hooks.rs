use std::collections::HashSet;

/// A tree, perhaps with one edge taken away, added or moved.
fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<Vec<i32>>) {
    let n = (size + 1).min(2_000);
    let label = rng.sample(n, 0, n as i32 - 1);
    let reach = rng.pick(&[1, 3, n]);
    let mut edges: Vec<Vec<i32>> = (1..n)
        .map(|node| vec![label[node], label[rng.int(node.saturating_sub(reach), node - 1)]])
        .collect();
    rng.shuffle(&mut edges);
    let flaw = rng.below(7);
    if flaw < 4 {
        edges.pop();
    }
    if (1..5).contains(&flaw) {
        edges.push(rng.sample(2, 0, n as i32 - 1));
    }
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    rng.shuffle(&mut edges);
    (n, edges)
}

fn most_edges(_rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let edges = (1..=3).flat_map(|gap| (gap..2_000).map(move |node| vec![node - gap, node]));
    (2_000, edges.take(size).collect())
}

fn validate(_n: i32, edges: Vec<Vec<i32>>) -> bool {
    let mut seen = HashSet::new();
    edges.iter().all(|edge| seen.insert((edge[0], edge[1])) && seen.insert((edge[1], edge[0])))
}
