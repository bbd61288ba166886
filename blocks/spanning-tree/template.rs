fn prim(count: usize, cost: impl Fn(usize, usize) -> i32) -> i32 {
    let mut cheapest: Vec<_> = (0..count).map(|node| cost(0, node)).collect();
    let mut in_tree = vec![false; count];
    in_tree[0] = true;
    let mut total = 0;
    for _ in 1..count {
        let outside = (0..count).filter(|&node| !in_tree[node]);
        let nearest = outside.min_by_key(|&node| cheapest[node]).unwrap();
        in_tree[nearest] = true;
        total += cheapest[nearest];
        // An entry is one edge to the tree, not a route from the start.
        for node in 0..count {
            cheapest[node] = cheapest[node].min(cost(nearest, node));
        }
    }
    total
}
