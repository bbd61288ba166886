class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int pieces = n;
        for (const auto& edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a != b) {
                // A root brings its whole piece along.
                parent[a] = b;
                pieces--;
            }
        }
        return pieces;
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
