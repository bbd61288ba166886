fn search(
    n: i32,
    opened: i32,
    closed: i32,
    path: &mut String,
    found: &mut Vec<String>,
) {
    if closed == n {
        found.push(path.clone());
        return;
    }
    if opened < n {
        path.push('(');
        search(n, opened + 1, closed, path, found);
        path.pop();
    }
    // Close only what is open, and no branch is a dead end.
    if closed < opened {
        path.push(')');
        search(n, opened, closed + 1, path, found);
        path.pop();
    }
}

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        search(n, 0, 0, &mut String::new(), &mut found);
        found
    }
}
