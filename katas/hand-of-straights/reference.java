class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int card : hand) counts.merge(card, 1, Integer::sum);
        Arrays.sort(hand);
        for (int first : hand) {
            // Nothing lower is left, so each of these cards begins a group.
            int groups = counts.get(first);
            if (groups == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                int left = counts.merge(card, -groups, Integer::sum);
                if (left < 0) return false;
            }
        }
        return true;
    }
}
