impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn search(
            open: &[i32],
            path: &mut Vec<i32>,
            found: &mut Vec<Vec<i32>>,
        ) {
            found.push(path.clone());
            for (i, &number) in open.iter().enumerate() {
                if i > 0 && number == open[i - 1] {
                    continue;
                }
                path.push(number);
                search(&open[i + 1..], path, found);
                path.pop();
            }
        }
        nums.sort_unstable();
        let mut found = Vec::new();
        search(&nums, &mut Vec::new(), &mut found);
        found
    }
}
