struct Entry {
    int key = 0;
    Entry* prev = this;
    Entry* next = this;
};

void unlink(Entry* node) {
    node->prev->next = node->next;
    node->next->prev = node->prev;
}

void append(Entry* sentinel, Entry* node) {
    // sentinel->next is the oldest, sentinel->prev the newest.
    node->prev = sentinel->prev;
    node->next = sentinel;
    node->prev->next = node;
    sentinel->prev = node;
}
