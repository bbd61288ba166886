impl Solution {
    pub fn combination_sum2(
        mut candidates: Vec<i32>,
        target: i32,
    ) -> Vec<Vec<i32>> {
        fn search(
            open: &[i32],
            left: i32,
            path: &mut Vec<i32>,
            found: &mut Vec<Vec<i32>>,
        ) {
            if left == 0 {
                found.push(path.clone());
            }
            for (i, &number) in open.iter().enumerate() {
                if number > left {
                    break;
                }
                if i > 0 && number == open[i - 1] {
                    continue;
                }
                path.push(number);
                search(&open[i + 1..], left - number, path, found);
                path.pop();
            }
        }
        candidates.sort_unstable();
        let mut found = Vec::new();
        search(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
