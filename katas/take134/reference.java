class Solution {
    public boolean win(int n) {
        int[] takes = {1, 3, 4};
        boolean[] wins = new boolean[n + 1];
        for (int heap = 1; heap <= n; heap++) {
            for (int take : takes) {
                // One move that leaves a losing heap is enough.
                if (take <= heap && !wins[heap - take]) wins[heap] = true;
            }
        }
        return wins[n];
    }
}
