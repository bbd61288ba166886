class Solution {
    public int minDistance(String word1, String word2) {
        int n = word2.length();
        int[] above = IntStream.rangeClosed(0, n).toArray();
        for (char a : word1.toCharArray()) {
            int[] row = new int[n + 1];
            row[0] = above[0] + 1;
            for (int j = 0; j < n; j++) {
                if (a == word2.charAt(j)) {
                    row[j + 1] = above[j];
                } else {
                    // Change, remove or add: each leaves shorter prefixes.
                    int removeOrAdd = Math.min(above[j + 1], row[j]);
                    row[j + 1] = 1 + Math.min(above[j], removeOrAdd);
                }
            }
            above = row;
        }
        return above[n];
    }
}
