fn search(
    candidates: &[i32],
    start: usize,
    left: i32,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for i in start..candidates.len() {
        if candidates[i] > left {
            continue;
        }
        path.push(candidates[i]);
        // From i: this number may come again, but no earlier one.
        search(candidates, i, left - candidates[i], path, found);
        path.pop();
    }
}

impl Solution {
    pub fn combination_sum(
        candidates: Vec<i32>,
        target: i32,
    ) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        search(&candidates, 0, target, &mut Vec::new(), &mut found);
        found
    }
}
