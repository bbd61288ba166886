class Solution {
    public double findMedianSortedArrays(int[] a, int[] b) {
        int m = a.length, n = b.length;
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
        int i = low, j = half - low, inf = Integer.MAX_VALUE;
        int left = Math.max(i > 0 ? a[i - 1] : -inf, j > 0 ? b[j - 1] : -inf);
        int right = Math.min(i < m ? a[i] : inf, j < n ? b[j] : inf);
        return (m + n) % 2 == 1 ? left : (left + right) / 2.0;
    }
}
