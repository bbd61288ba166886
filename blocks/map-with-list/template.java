class MapWithList {
    static class Entry {
        final int key;
        Entry prev = this, next = this;

        Entry(int key) {
            this.key = key;
        }
    }

    static void unlink(Entry node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    static void append(Entry sentinel, Entry node) {
        // sentinel.next is the oldest, sentinel.prev the newest.
        node.prev = sentinel.prev;
        node.next = sentinel;
        node.prev.next = node;
        sentinel.prev = node;
    }
}
