class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> need(128);
        for (char letter : t) need[letter]++;
        int left = 0, missing = t.size();
        int start = 0, length = 0;
        for (int right = 0; right < ssize(s); right++) {
            if (need[s[right]] > 0) missing--;
            // A need below 0 counts spare copies, which may leave freely.
            need[s[right]]--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                need[s[left]]++;
                if (need[s[left]] > 0) missing++;
                left++;
            }
        }
        return s.substr(start, length);
    }
};
