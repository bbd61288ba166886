int find(vector<int>& parent, int node) {
    while (parent[node] != node) {
        // Skipping to the grandparent halves the path for next time.
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    return node;
}

// Each node starts as its own parent. False if already together.
bool unite(vector<int>& parent, int a, int b) {
    a = find(parent, a);
    b = find(parent, b);
    parent[a] = b;
    return a != b;
}
