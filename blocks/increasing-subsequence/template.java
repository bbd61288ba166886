class IncreasingSubsequence {
    static int longestRise(int[] items) {
        // tails[k] is the smallest end of a rising chain of k + 1 items.
        List<Integer> tails = new ArrayList<>();
        for (int item : items) {
            int at = Collections.binarySearch(tails, item);
            // A miss comes back as -(insertion point) - 1.
            if (at < 0) at = -at - 1;
            if (at == tails.size()) {
                tails.add(item);
            } else {
                tails.set(at, item);
            }
        }
        return tails.size();
    }
}
