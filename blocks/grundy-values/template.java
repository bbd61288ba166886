class GrundyValues {
    static boolean firstPlayerWins(int[] heaps, int[] moves) {
        int[] grundy = new int[Arrays.stream(heaps).max().getAsInt() + 1];
        for (int heap = 1; heap < grundy.length; heap++) {
            Set<Integer> reached = new HashSet<>();
            for (int move : moves) {
                if (move <= heap) reached.add(grundy[heap - move]);
            }
            // The mex: count up to the first value that no move reaches.
            while (reached.contains(grundy[heap])) grundy[heap]++;
        }
        int total = 0;
        for (int heap : heaps) total ^= grundy[heap];
        return total != 0;
    }
}
