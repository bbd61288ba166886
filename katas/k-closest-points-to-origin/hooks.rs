fn sorted_distances(points: &[Vec<i32>]) -> Vec<i32> {
    let mut distances: Vec<i32> = points.iter().map(|p| p[0] * p[0] + p[1] * p[1]).collect();
    distances.sort_unstable();
    distances
}

fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, usize) {
    let (low, high) = rng.window(-10_000, 10_000, 4);
    let points: Vec<Vec<i32>> =
        (0..size.min(10_000)).map(|_| vec![rng.int(low, high), rng.int(low, high)]).collect();
    let distances = sorted_distances(&points);
    let last = rng.pick(&distances);
    (points, distances.partition_point(|&distance| distance <= last))
}

fn validate(points: Vec<Vec<i32>>, k: usize) -> bool {
    let distances = sorted_distances(&points);
    distances.get(k) != Some(&distances[k - 1])
}
