class Solution {
public:
    double findMedianSortedArrays(vector<int>& a, vector<int>& b) {
        int m = a.size(), n = b.size();
        if (m > n) return findMedianSortedArrays(b, a);
        int half = (m + n + 1) / 2;
        int low = 0, high = m;
        while (low < high) {
            int i = (low + high) / 2;
            // The cut skips a number below one that it takes: i is too small.
            if (a[i] < b[half - i - 1]) {
                low = i + 1;
            } else {
                high = i;
            }
        }
        int i = low, j = half - low;
        int left = max(i ? a[i - 1] : INT_MIN, j ? b[j - 1] : INT_MIN);
        int right = min(i < m ? a[i] : INT_MAX, j < n ? b[j] : INT_MAX);
        return (m + n) % 2 == 1 ? left : (left + right) / 2.0;
    }
};
