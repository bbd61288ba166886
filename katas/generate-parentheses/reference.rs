impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        fn search(
            n: i32,
            opened: i32,
            closed: i32,
            path: String,
            found: &mut Vec<String>,
        ) {
            if closed == n {
                found.push(path);
                return;
            }
            if opened < n {
                search(n, opened + 1, closed, path.clone() + "(", found);
            }
            if closed < opened {
                search(n, opened, closed + 1, path + ")", found);
            }
        }
        let mut found = Vec::new();
        search(n, 0, 0, String::new(), &mut found);
        found
    }
}
