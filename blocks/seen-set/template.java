class SeenSet {
    static OptionalInt firstRepeat(int[] items) {
        Set<Integer> seen = new HashSet<>();
        for (int item : items) {
            // Adding fails when the item is already there.
            if (!seen.add(item)) return OptionalInt.of(item);
        }
        return OptionalInt.empty();
    }
}
