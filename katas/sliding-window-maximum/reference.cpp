class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> falling;
        vector<int> maxima;
        for (int i = 0; i < ssize(nums); i++) {
            int number = nums[i];
            // An older item that is no larger is never needed again.
            while (!falling.empty() && nums[falling.back()] <= number) {
                falling.pop_back();
            }
            falling.push_back(i);
            if (falling.front() == i - k) falling.pop_front();
            if (i >= k - 1) maxima.push_back(nums[falling.front()]);
        }
        return maxima;
    }
};
