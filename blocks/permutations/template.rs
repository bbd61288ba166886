fn arrangements(items: &[i32]) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    let mut used = vec![false; items.len()];
    search(items, &mut used, &mut Vec::new(), &mut found);
    found
}

fn search(
    items: &[i32],
    used: &mut [bool],
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if path.len() == items.len() {
        found.push(path.clone());
        return;
    }
    // No start index: any item not yet placed may come next.
    for (i, &item) in items.iter().enumerate() {
        if used[i] {
            continue;
        }
        used[i] = true;
        path.push(item);
        search(items, used, path, found);
        path.pop();
        used[i] = false;
    }
}
