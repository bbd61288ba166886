class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        stack<int> waiting;
        for (int today = 0; today < n; today++) {
            // The coldest waiting days are on top, so today answers those.
            while (!waiting.empty()) {
                int day = waiting.top();
                if (temperatures[day] >= temperatures[today]) break;
                waiting.pop();
                waits[day] = today - day;
            }
            waiting.push(today);
        }
        return waits;
    }
};
