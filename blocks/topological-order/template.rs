fn topological(count: usize, arrows: &[[usize; 2]]) -> Option<Vec<usize>> {
    let mut after = vec![Vec::new(); count];
    let mut missing = vec![0; count];
    for &[first, second] in arrows {
        after[first].push(second);
        missing[second] += 1;
    }
    let mut order: Vec<usize> =
        (0..count).filter(|&node| missing[node] == 0).collect();
    // The order doubles as the queue. A node on a cycle never joins it.
    let mut i = 0;
    while let Some(&node) = order.get(i) {
        for &other in &after[node] {
            missing[other] -= 1;
            if missing[other] == 0 {
                order.push(other);
            }
        }
        i += 1;
    }
    (order.len() == count).then_some(order)
}
