class Solution {
    public int numDistinct(String s, String t) {
        int n = t.length();
        int[] ways = new int[n + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Backwards, so that one letter cannot fill two places of t.
            for (int j = n - 1; j >= 0; j--) {
                if (letter == t.charAt(j)) ways[j + 1] += ways[j];
            }
        }
        return ways[n];
    }
}
