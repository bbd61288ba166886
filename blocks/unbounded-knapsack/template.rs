fn fewest_items(items: &[usize], target: usize) -> Option<usize> {
    let unreachable = target + 1;
    let mut fewest = vec![unreachable; target + 1];
    fewest[0] = 0;
    for &item in items {
        // Going upwards lets an item be used again.
        for amount in item..=target {
            fewest[amount] = fewest[amount].min(fewest[amount - item] + 1);
        }
    }
    (fewest[target] != unreachable).then_some(fewest[target])
}
