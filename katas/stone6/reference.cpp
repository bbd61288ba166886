class Solution {
public:
    int stoneGameVI(vector<int>& aliceValues, vector<int>& bobValues) {
        int n = aliceValues.size();
        vector<pair<int, int>> stones;
        for (int i = 0; i < n; i++) {
            stones.emplace_back(aliceValues[i], bobValues[i]);
        }
        // Taking a stone gains your value and denies theirs, so both count.
        sort(stones.begin(), stones.end(), [](auto a, auto b) {
            return a.first + a.second > b.first + b.second;
        });
        int alice = 0, bob = 0;
        for (int i = 0; i < n; i += 2) alice += stones[i].first;
        for (int i = 1; i < n; i += 2) bob += stones[i].second;
        return (alice > bob) - (alice < bob);
    }
};
