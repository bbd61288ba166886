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
            break;
        }
        // The first copy has found all that this one could.
        if i > start && candidates[i] == candidates[i - 1] {
            continue;
        }
        path.push(candidates[i]);
        search(candidates, i + 1, left - candidates[i], path, found);
        path.pop();
    }
}

impl Solution {
    pub fn combination_sum2(
        mut candidates: Vec<i32>,
        target: i32,
    ) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        search(&candidates, 0, target, &mut Vec::new(), &mut found);
        found
    }
}
