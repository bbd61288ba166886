class Solution {
public:
    bool checkValidString(string s) {
        // Any number of brackets from fewest to most can be open.
        int fewest = 0, most = 0;
        for (char symbol : s) {
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            // A star cannot close a bracket that comes later.
            fewest = max(fewest, 0);
        }
        return fewest == 0;
    }
};
