class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (int i = 0; i < ssize(position); i++) {
            cars.emplace_back(position[i], speed[i]);
        }
        sort(cars.rbegin(), cars.rend());
        int fleets = 0;
        double latest = 0;
        for (auto [start, pace] : cars) {
            double arrival = double(target - start) / pace;
            // Too late to catch the fleet ahead, so it leads a new one.
            if (arrival > latest) {
                fleets++;
                latest = arrival;
            }
        }
        return fleets;
    }
};
