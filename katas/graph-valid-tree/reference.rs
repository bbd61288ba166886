fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        if edges.len() != n - 1 {
            return false;
        }
        let mut parent: Vec<usize> = (0..n).collect();
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            // With n - 1 edges, each one must join two separate pieces.
            if a == b {
                return false;
            }
            parent[a] = b;
        }
        true
    }
}
