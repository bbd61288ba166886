const INF: i32 = i32::MAX;

fn cheapest(
    count: usize,
    edges: &[(usize, usize, i32)],
    start: usize,
    rounds: usize,
) -> Vec<i32> {
    let mut costs = vec![INF; count];
    costs[start] = 0;
    for _ in 0..rounds {
        // Reading old costs lets a round add only one edge to a route.
        let before = costs.clone();
        for &(source, target, price) in edges {
            if before[source] != INF {
                costs[target] = costs[target].min(before[source] + price);
            }
        }
    }
    costs
}
