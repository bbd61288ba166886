class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        while (true) {
            int pivot = nums[rand() % nums.size()];
            int larger = 0, equal = 0;
            for (int number : nums) {
                if (number > pivot) larger++;
                if (number == pivot) equal++;
            }
            // The counts show which part holds place k; drop the others.
            if (k <= larger) {
                erase_if(nums, [&](int number) { return number <= pivot; });
            } else if (k <= larger + equal) {
                return pivot;
            } else {
                k -= larger + equal;
                erase_if(nums, [&](int number) { return number >= pivot; });
            }
        }
    }
};
