fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut pieces = n;
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a != b {
                // A root brings its whole piece along.
                parent[a] = b;
                pieces -= 1;
            }
        }
        pieces
    }
}
