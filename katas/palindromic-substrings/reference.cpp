class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        for (int centre = 0; centre < n; centre++) {
            // Odd lengths grow from a letter, even ones from a gap.
            for (int gap : {0, 1}) {
                int left = centre, right = centre + gap;
                while (left >= 0 && right < n && s[left] == s[right]) {
                    count++;
                    left--;
                    right++;
                }
            }
        }
        return count;
    }
};
