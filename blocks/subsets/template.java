class Subsets {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    static List<List<Integer>> selections(int[] items) {
        Arrays.sort(items);
        Subsets subsets = new Subsets();
        subsets.search(items, 0);
        return subsets.found;
    }

    private void search(int[] items, int start) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < items.length; i++) {
            if (i > start && items[i] == items[i - 1]) continue;
            path.add(items[i]);
            // Only ever forwards, so each selection is met in one order.
            search(items, i + 1);
            path.remove(path.size() - 1);
        }
    }
}
