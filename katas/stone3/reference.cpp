class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> lead(n + 1);
        for (int i = n - 1; i >= 0; i--) {
            // What you take, minus the opponent's lead on the rest.
            int taken = stoneValue[i];
            lead[i] = taken - lead[i + 1];
            for (int end = i + 2; end <= min(i + 3, n); end++) {
                taken += stoneValue[end - 1];
                lead[i] = max(lead[i], taken - lead[end]);
            }
        }
        if (lead[0] == 0) return "Tie";
        return lead[0] > 0 ? "Alice" : "Bob";
    }
};
