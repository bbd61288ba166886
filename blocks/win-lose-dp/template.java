class WinLoseDp {
    static boolean firstPlayerWins(int n, int[] moves) {
        boolean[] wins = new boolean[n + 1];
        for (int heap = 1; heap <= n; heap++) {
            for (int move : moves) {
                // One move that leaves a losing heap is enough.
                if (move <= heap && !wins[heap - move]) wins[heap] = true;
            }
        }
        return wins[n];
    }
}
