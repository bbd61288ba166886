class GreedyChoice {
    static boolean splitsIntoRuns(int[] cards, int size) {
        Map<Integer, Integer> left = new HashMap<>();
        for (int card : cards) left.merge(card, 1, Integer::sum);
        Arrays.sort(cards);
        for (int first : cards) {
            if (left.get(first) == 0) continue;
            // The smallest card has no choice: it must begin a run.
            for (int card = first; card < first + size; card++) {
                if (left.merge(card, -1, Integer::sum) < 0) return false;
            }
        }
        return true;
    }
}
