class Solution {
public:
    int characterReplacement(string s, int k) {
        vector<int> counts(128);
        int n = s.size(), left = 0, commonest = 0;
        for (int right = 0; right < n; right++) {
            counts[s[right]]++;
            commonest = max(commonest, counts[s[right]]);
            // The window never shrinks, so it ends as long as the best one.
            if (right - left + 1 > commonest + k) {
                counts[s[left]]--;
                left++;
            }
        }
        return n - left;
    }
};
