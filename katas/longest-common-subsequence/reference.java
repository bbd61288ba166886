class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        int[] above = new int[n + 1];
        for (char a : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 0; j < n; j++) {
                // Equal last letters pair up; otherwise one must go.
                if (a == text2.charAt(j)) {
                    row[j + 1] = above[j] + 1;
                } else {
                    row[j + 1] = Math.max(above[j + 1], row[j]);
                }
            }
            above = row;
        }
        return above[n];
    }
}
