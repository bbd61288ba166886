class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int i = ssize(digits) - 1; i >= 0; i--) {
            // Only a 9 passes the carry on; any other digit absorbs it.
            if (digits[i] < 9) {
                digits[i]++;
                return digits;
            }
            digits[i] = 0;
        }
        digits.insert(digits.begin(), 1);
        return digits;
    }
};
