use std::collections::HashSet;

fn search(open: &[i32], left: i32, path: &mut Vec<i32>, found: &mut HashSet<Vec<i32>>) {
    if left == 0 {
        found.insert(path.clone());
    }
    for i in (0..open.len()).take_while(|&i| open[i] <= left) {
        path.push(open[i]);
        search(&open[i + 1..], left - open[i], path, found);
        path.pop();
    }
}

fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    candidates.sort();
    let mut found = HashSet::new();
    search(&candidates, target, &mut Vec::new(), &mut found);
    found.into_iter().collect()
}
