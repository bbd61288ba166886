class Solution {
    public int maxProfit(int[] prices) {
        int cheapest = prices[0], best = 0;
        for (int price : prices) {
            cheapest = Math.min(cheapest, price);
            // To sell today, the day to have bought is the cheapest yet.
            best = Math.max(best, price - cheapest);
        }
        return best;
    }
}
