fn euler_path(start: usize, mut onward: Vec<Vec<usize>>) -> Vec<usize> {
    let (mut stack, mut path) = (vec![start], Vec::new());
    while let Some(&node) = stack.last() {
        if let Some(target) = onward[node].pop() {
            stack.push(target);
        } else {
            // Stuck, so this node is the last of those not yet placed.
            path.push(node);
            stack.pop();
        }
    }
    path.reverse();
    path
}
