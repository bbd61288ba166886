class Solution {
    public boolean isMatch(String s, String p) {
        int m = s.length(), n = p.length();
        // fits[i][j] says whether p from j on matches s from i on.
        boolean[][] fits = new boolean[m + 1][n + 1];
        fits[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                char unit = p.charAt(j);
                boolean first = i < m && (unit == s.charAt(i) || unit == '.');
                if (j + 1 < n && p.charAt(j + 1) == '*') {
                    // Drop the starred unit, or eat a letter and keep it.
                    fits[i][j] = fits[i][j + 2] || (first && fits[i + 1][j]);
                } else {
                    fits[i][j] = first && fits[i + 1][j + 1];
                }
            }
        }
        return fits[0][0];
    }
}
