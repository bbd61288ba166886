class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int size = s1.size();
        array<int, 26> missing{};
        for (char letter : s1) missing[letter - 'a']++;
        for (int i = 0; i < ssize(s2); i++) {
            missing[s2[i] - 'a']--;
            // The letter that leaves the window is owed again.
            if (i >= size) missing[s2[i - size] - 'a']++;
            if (missing == array<int, 26>{}) return true;
        }
        return false;
    }
};
