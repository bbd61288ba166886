impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn search(
            open: &[i32],
            path: &mut Vec<i32>,
            found: &mut Vec<Vec<i32>>,
        ) {
            found.push(path.clone());
            for (i, &number) in open.iter().enumerate() {
                path.push(number);
                search(&open[i + 1..], path, found);
                path.pop();
            }
        }
        let mut found = Vec::new();
        search(&nums, &mut Vec::new(), &mut found);
        found
    }
}
