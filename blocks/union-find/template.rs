fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        // Skipping to the grandparent halves the path for next time.
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}

/// Each node starts as its own parent. False if already together.
fn union(parent: &mut [usize], a: usize, b: usize) -> bool {
    let (a, b) = (find(parent, a), find(parent, b));
    parent[a] = b;
    a != b
}
