class LRUCache {
    struct Entry {
        int key, value;
    };
    size_t capacity;
    list<Entry> ring;  // The oldest is at the front.
    unordered_map<int, list<Entry>::iterator> entries;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        if (!entries.contains(key)) return -1;
        auto entry = entries[key];
        // splice unlinks and appends in O(1), and the iterator stays valid.
        ring.splice(ring.end(), ring, entry);
        return entry->value;
    }

    void put(int key, int value) {
        if (entries.contains(key)) ring.erase(entries[key]);
        entries[key] = ring.insert(ring.end(), {key, value});
        if (entries.size() > capacity) {
            entries.erase(ring.front().key);
            ring.pop_front();
        }
    }
};
