class Solution {
    public boolean firstPlayerWins(int[] moves, long n) {
        int reach = 0, mask = 0;
        for (int take : moves) {
            reach |= 1 << (take - 1);
            mask |= (1 << take) - 1;
        }
        // Bit k is set if the heap k + 1 below this one loses.
        int window = 0;
        Map<Integer, Integer> firstSeen = new HashMap<>();
        List<Boolean> wins = new ArrayList<>();
        for (int heap = 0; heap <= n; heap++) {
            Integer start = firstSeen.put(window, heap);
            if (start != null) {
                // The same window means the same results from here on.
                return wins.get(start + (int) ((n - start) % (heap - start)));
            }
            wins.add((window & reach) != 0);
            window = (window << 1 | (wins.get(heap) ? 0 : 1)) & mask;
        }
        return wins.get((int) n);
    }
}
