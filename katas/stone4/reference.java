class Solution {
    public boolean winnerSquareGame(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int heap = 1; heap <= n; heap++) {
            for (int root = 1; root * root <= heap; root++) {
                // A heap wins if some move leaves one that loses.
                if (!wins[heap - root * root]) {
                    wins[heap] = true;
                    break;
                }
            }
        }
        return wins[n];
    }
}
