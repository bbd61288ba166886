class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        // Sorted backwards, so that the smallest is at the back.
        sort(tickets.rbegin(), tickets.rend());
        unordered_map<string, vector<string>> onward;
        for (const auto& ticket : tickets) {
            onward[ticket[0]].push_back(ticket[1]);
        }
        vector<string> stack = {"JFK"}, route;
        while (!stack.empty()) {
            auto& targets = onward[stack.back()];
            if (!targets.empty()) {
                stack.push_back(targets.back());
                targets.pop_back();
            } else {
                // Stuck, so this is the last stop of those not yet placed.
                route.push_back(stack.back());
                stack.pop_back();
            }
        }
        reverse(route.begin(), route.end());
        return route;
    }
};
