class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1];
        Arrays.setAll(parent, node -> node);
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            // Already connected, so the rest of the cycle came earlier.
            if (a == b) return edge;
            parent[a] = b;
        }
        throw new AssertionError("n edges on n nodes have a cycle");
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
