class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        string longest;
        for (int centre = 0; centre < n; centre++) {
            // Grow from the gap before this letter, then from the letter.
            for (int width : {0, 1}) {
                int start = centre, end = centre + width;
                while (start > 0 && end < n && s[start - 1] == s[end]) {
                    start--;
                    end++;
                }
                if (end - start > ssize(longest)) {
                    longest = s.substr(start, end - start);
                }
            }
        }
        return longest;
    }
};
