class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size();
        vector<int> cheapest(n, INT_MAX);
        cheapest[0] = 0;
        vector<bool> inTree(n);
        int total = 0;
        for (int round = 0; round < n; round++) {
            // The cheapest wire out of the tree is always safe to take.
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                if (nearest < 0 || cheapest[i] < cheapest[nearest]) {
                    nearest = i;
                }
            }
            inTree[nearest] = true;
            total += cheapest[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int i = 0; i < n; i++) {
                int wire = abs(x - points[i][0]) + abs(y - points[i][1]);
                cheapest[i] = min(cheapest[i], wire);
            }
        }
        return total;
    }
};
