class ComplementLookup {
    static long countPairs(int[] numbers, int target) {
        Map<Integer, Integer> earlier = new HashMap<>();
        long pairs = 0;
        for (int number : numbers) {
            // Look up before storing, so each pair is counted once.
            pairs += earlier.getOrDefault(target - number, 0);
            earlier.merge(number, 1, Integer::sum);
        }
        return pairs;
    }
}
