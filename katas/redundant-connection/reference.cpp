class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            // Already connected, so the rest of the cycle came earlier.
            if (a == b) return edge;
            parent[a] = b;
        }
        throw logic_error("n edges on n nodes have a cycle");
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
