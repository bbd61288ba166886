class Solution {
public:
    vector<int> corpFlightBookings(vector<vector<int>>& bookings, int n) {
        vector<int> change(n + 1);
        for (const auto& booking : bookings) {
            int first = booking[0], last = booking[1], seats = booking[2];
            change[first - 1] += seats;
            // Flights count from 1, so index last is just past the end.
            change[last] -= seats;
        }
        change.pop_back();
        partial_sum(change.begin(), change.end(), change.begin());
        return change;
    }
};
