class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = *max_element(piles.begin(), piles.end());
        while (low < high) {
            int speed = low + (high - low) / 2;
            long long hours = 0;  // The sum can reach 2 billion.
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            // Faster never takes longer, so one check settles a whole side.
            if (hours <= h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        return low;
    }
};
