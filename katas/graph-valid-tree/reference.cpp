class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) return false;
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            // With n - 1 edges, each one must join two separate pieces.
            if (a == b) return false;
            parent[a] = b;
        }
        return true;
    }

private:
    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
