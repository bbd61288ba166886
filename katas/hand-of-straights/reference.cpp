class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> counts;
        for (int card : hand) counts[card]++;
        sort(hand.begin(), hand.end());
        for (int first : hand) {
            // Nothing lower is left, so each of these cards begins a group.
            int groups = counts[first];
            if (groups == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                counts[card] -= groups;
                if (counts[card] < 0) return false;
            }
        }
        return true;
    }
};
