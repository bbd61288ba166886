class Solution {
    public boolean stoneGame(int[] piles) {
        int n = piles.length;
        // In round i, lead[j] is the mover's lead on piles i to j.
        int[] lead = piles.clone();
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                // The opponent's lead on what is left counts against you.
                int takeLeft = piles[i] - lead[j];
                int takeRight = piles[j] - lead[j - 1];
                lead[j] = Math.max(takeLeft, takeRight);
            }
        }
        return lead[n - 1] > 0;
    }
}
