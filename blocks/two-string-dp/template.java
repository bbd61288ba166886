class TwoStringDp {
    static int longestCommon(String a, String b) {
        int m = a.length(), n = b.length();
        // best[i][j] is for the first i letters of a and the first j of b.
        int[][] best = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (a.charAt(i - 1) == b.charAt(j - 1)) {
                    best[i][j] = best[i - 1][j - 1] + 1;
                } else {
                    best[i][j] = Math.max(best[i - 1][j], best[i][j - 1]);
                }
            }
        }
        return best[m][n];
    }
}
