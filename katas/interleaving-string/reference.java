class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        char[] a = s1.toCharArray(), b = s2.toCharArray();
        int m = a.length, n = b.length;
        if (m + n != s3.length()) return false;
        // In round i, fits[j] says whether i letters of s1 and j of s2 make
        // the first i + j of s3.
        boolean[] fits = new boolean[n + 1];
        fits[0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                if (i + j == 0) continue;
                char last = s3.charAt(i + j - 1);
                boolean fromFirst = i > 0 && fits[j] && a[i - 1] == last;
                boolean fromSecond = j > 0 && fits[j - 1] && b[j - 1] == last;
                fits[j] = fromFirst || fromSecond;
            }
        }
        return fits[n];
    }
}
