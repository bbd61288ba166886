class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            // Buy only from free, which a sale reaches a day late.
            holding = max(holding, free - price);
            free = max(free, sold);
            sold = soldToday;
        }
        return max(sold, free);
    }
};
