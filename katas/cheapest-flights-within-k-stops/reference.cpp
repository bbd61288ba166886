class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src,
                          int dst, int k) {
        // Halved, so that adding a price cannot overflow.
        constexpr int inf = INT_MAX / 2;
        vector<int> cheapest(n, inf);
        cheapest[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading old prices lets a round add only one flight to a trip.
            vector<int> before = cheapest;
            for (const auto& flight : flights) {
                int source = flight[0], target = flight[1], price = flight[2];
                int offer = before[source] + price;
                cheapest[target] = min(cheapest[target], offer);
            }
        }
        return cheapest[dst] == inf ? -1 : cheapest[dst];
    }
};
