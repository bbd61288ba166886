class TimeMap {
    private record Entry(int time, String value) {}

    private final Map<String, List<Entry>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        var history = histories.computeIfAbsent(key, k -> new ArrayList<>());
        history.add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> history = histories.getOrDefault(key, List.of());
        // Times only rise, so the history is already sorted.
        int known = 0, high = history.size();
        while (known < high) {
            int middle = known + (high - known) / 2;
            if (history.get(middle).time() <= timestamp) {
                known = middle + 1;
            } else {
                high = middle;
            }
        }
        return known == 0 ? "" : history.get(known - 1).value();
    }
}
