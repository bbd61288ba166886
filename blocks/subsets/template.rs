fn selections(mut items: Vec<i32>) -> Vec<Vec<i32>> {
    items.sort_unstable();
    let mut found = Vec::new();
    search(&items, 0, &mut Vec::new(), &mut found);
    found
}

fn search(
    items: &[i32],
    start: usize,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    found.push(path.clone());
    for i in start..items.len() {
        if i > start && items[i] == items[i - 1] {
            continue;
        }
        path.push(items[i]);
        // Only ever forwards, so each selection is met in one order.
        search(items, i + 1, path, found);
        path.pop();
    }
}
