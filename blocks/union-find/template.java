class UnionFind {
    static int find(int[] parent, int node) {
        while (parent[node] != node) {
            // Skipping to the grandparent halves the path for next time.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    // Each node starts as its own parent. False if already together.
    static boolean union(int[] parent, int a, int b) {
        a = find(parent, a);
        b = find(parent, b);
        parent[a] = b;
        return a != b;
    }
}
