class Solution {
    struct Bar {
        int start, height;
    };

public:
    int largestRectangleArea(vector<int>& heights) {
        int n = heights.size(), largest = 0;
        stack<Bar> rising;
        for (int i = 0; i <= n; i++) {
            // The final 0 closes every rectangle that is still open.
            int height = i < n ? heights[i] : 0;
            int start = i;
            while (!rising.empty() && rising.top().height > height) {
                // This bar ends the taller one, and reaches back as far.
                Bar taller = rising.top();
                rising.pop();
                start = taller.start;
                largest = max(largest, taller.height * (i - start));
            }
            rising.push({start, height});
        }
        return largest;
    }
};
