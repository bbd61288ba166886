trait Rules {
    fn options(&self, path: &[i32]) -> Vec<i32>;
    fn allowed(&self, path: &[i32], step: i32) -> bool;
    fn complete(&self, path: &[i32]) -> bool;
}

fn solutions(rules: &dyn Rules) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    search(rules, &mut Vec::new(), &mut found);
    found
}

fn search(rules: &dyn Rules, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if rules.complete(path) {
        found.push(path.clone());
        return;
    }
    for step in rules.options(path) {
        // Refusing a step here spares everything that would follow it.
        if !rules.allowed(path, step) {
            continue;
        }
        path.push(step);
        search(rules, path, found);
        path.pop();
    }
}
