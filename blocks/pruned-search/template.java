abstract class PrunedSearch {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    abstract List<Integer> options(List<Integer> path);
    abstract boolean allowed(List<Integer> path, int step);
    abstract boolean complete(List<Integer> path);

    List<List<Integer>> solutions() {
        search();
        return found;
    }

    private void search() {
        if (complete(path)) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int step : options(path)) {
            // Refusing a step here spares everything that would follow it.
            if (!allowed(path, step)) continue;
            path.add(step);
            search();
            path.remove(path.size() - 1);
        }
    }
}
