class Solution {
    public int stoneGameVII(int[] stones) {
        int n = stones.length;
        // In round i, lead[j] is the mover's lead on stones i to j.
        int[] lead = new int[n];
        for (int i = n - 1; i >= 0; i--) {
            int total = stones[i];
            for (int j = i + 1; j < n; j++) {
                total += stones[j];
                // Score what remains, minus the opponent's lead on it.
                int dropLeft = total - stones[i] - lead[j];
                int dropRight = total - stones[j] - lead[j - 1];
                lead[j] = Math.max(dropLeft, dropRight);
            }
        }
        return lead[n - 1];
    }
}
