class FrequencyCount {
    static boolean sameItems(int[] first, int[] second) {
        Map<Integer, Integer> surplus = new HashMap<>();
        for (int item : first) surplus.merge(item, 1, Integer::sum);
        for (int item : second) surplus.merge(item, -1, Integer::sum);
        // A count below 0 is an extra in second, so it fails too.
        return surplus.values().stream().allMatch(count -> count == 0);
    }
}
