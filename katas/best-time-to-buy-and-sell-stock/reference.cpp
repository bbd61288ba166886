class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int cheapest = prices[0], best = 0;
        for (int price : prices) {
            cheapest = min(cheapest, price);
            // To sell today, the day to have bought is the cheapest yet.
            best = max(best, price - cheapest);
        }
        return best;
    }
};
