impl Solution {
    pub fn combination_sum(
        candidates: Vec<i32>,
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
                if number <= left {
                    path.push(number);
                    // This number stays open; those before it do not.
                    search(&open[i..], left - number, path, found);
                    path.pop();
                }
            }
        }
        let mut found = Vec::new();
        search(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
