class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> pastLast(128);
        int left = 0, longest = 0;
        for (int right = 0; right < ssize(s); right++) {
            // Jump past the last copy, unless that is already behind left.
            left = max(left, pastLast[s[right]]);
            pastLast[s[right]] = right + 1;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
