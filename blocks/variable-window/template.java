class VariableWindow {
    static int longestWithFewKinds(int[] items, int most) {
        Map<Integer, Integer> counts = new HashMap<>();
        int left = 0, longest = 0;
        for (int right = 0; right < items.length; right++) {
            counts.merge(items[right], 1, Integer::sum);
            // Shrink only until the rule holds, so left never goes back.
            while (counts.size() > most) {
                int count = counts.merge(items[left], -1, Integer::sum);
                if (count == 0) counts.remove(items[left]);
                left++;
            }
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }
}
