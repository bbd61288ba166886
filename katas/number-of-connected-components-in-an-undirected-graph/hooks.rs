use std::collections::{BTreeSet, HashSet};

fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<Vec<i32>>) {
    let n = (size + 1).min(2_000);
    let mut edges = BTreeSet::new();
    for _ in 0..rng.int(n / 2, 3 * n / 2) {
        let mut edge = rng.sample(2, 0, n as i32 - 1);
        edge.sort_unstable();
        edges.insert(edge);
    }
    let mut edges = Vec::from_iter(edges);
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    rng.shuffle(&mut edges);
    (n, edges)
}

fn most_edges(_rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let edges = (1..=3).flat_map(|gap| (gap..1_990).map(move |node| vec![node - gap, node]));
    (2_000, edges.take(size).collect())
}

fn validate(_n: i32, edges: Vec<Vec<i32>>) -> bool {
    let mut seen = HashSet::new();
    edges.iter().all(|edge| seen.insert((edge[0], edge[1])) && seen.insert((edge[1], edge[0])))
}
