class Solution {
public:
    string longestPrefix(string s) {
        vector<int> border(s.size());
        for (int i = 1; i < ssize(s); i++) {
            int length = border[i - 1];
            while (length > 0 && s[i] != s[length]) {
                // The next shorter border is this border's own longest.
                length = border[length - 1];
            }
            if (s[i] == s[length]) length++;
            border[i] = length;
        }
        return s.substr(0, border.back());
    }
};
