class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        // Read as links, the repeated value is the entrance of a cycle.
        int slow = nums[0], fast = nums[nums[0]];
        while (slow != fast) {
            slow = nums[slow];
            fast = nums[nums[fast]];
        }
        // fast is whole laps ahead of the start, so they meet on entering.
        slow = 0;
        while (slow != fast) {
            slow = nums[slow];
            fast = nums[fast];
        }
        return slow;
    }
};
