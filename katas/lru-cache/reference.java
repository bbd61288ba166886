class LRUCache {
    private static class Entry {
        final int key, value;
        Entry prev = this, next = this;

        Entry(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // A ring, so no link is missing: next is the oldest, prev the newest.
    private final Entry sentinel = new Entry(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        unlink(entry);
        append(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        if (entries.containsKey(key)) unlink(entries.get(key));
        Entry entry = new Entry(key, value);
        entries.put(key, entry);
        append(entry);
        if (entries.size() > capacity) {
            Entry oldest = sentinel.next;
            unlink(oldest);
            entries.remove(oldest.key);
        }
    }

    private void unlink(Entry entry) {
        entry.prev.next = entry.next;
        entry.next.prev = entry.prev;
    }

    private void append(Entry entry) {
        entry.prev = sentinel.prev;
        entry.next = sentinel;
        entry.prev.next = entry.next.prev = entry;
    }
}
