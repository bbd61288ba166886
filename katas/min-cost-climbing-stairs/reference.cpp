class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int lower = 0, upper = 0;
        for (int price : cost) {
            // Arrive from the cheaper of the two steps below.
            int total = price + min(lower, upper);
            lower = upper;
            upper = total;
        }
        return min(lower, upper);
    }
};
