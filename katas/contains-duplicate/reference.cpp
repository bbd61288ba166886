class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            // Adding fails when the number is already there.
            if (!seen.insert(number).second) return true;
        }
        return false;
    }
};
