class Permutations {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    static List<List<Integer>> arrangements(int[] items) {
        Permutations permutations = new Permutations();
        permutations.search(items, new boolean[items.length]);
        return permutations.found;
    }

    private void search(int[] items, boolean[] used) {
        if (path.size() == items.length) {
            found.add(new ArrayList<>(path));
            return;
        }
        // No start index: any item not yet placed may come next.
        for (int i = 0; i < items.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            path.add(items[i]);
            search(items, used);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
