use std::collections::HashMap;

const SENTINEL: usize = 0;

#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    prev: usize,
    next: usize,
}

pub struct LRUCache {
    capacity: usize,
    entries: HashMap<i32, usize>,
    /// Linked by index. The sentinel's next is the oldest, prev the newest.
    ring: Vec<Entry>,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        let ring = vec![Entry::default()];
        Self { capacity: capacity as usize, entries: HashMap::new(), ring }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&slot) = self.entries.get(&key) else { return -1 };
        self.unlink(slot);
        self.append(slot);
        self.ring[slot].value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        let slot = if let Some(&slot) = self.entries.get(&key) {
            self.unlink(slot);
            slot
        } else if self.entries.len() == self.capacity {
            let oldest = self.ring[SENTINEL].next;
            self.unlink(oldest);
            self.entries.remove(&self.ring[oldest].key);
            oldest
        } else {
            self.ring.push(Entry::default());
            self.ring.len() - 1
        };
        (self.ring[slot].key, self.ring[slot].value) = (key, value);
        self.entries.insert(key, slot);
        self.append(slot);
    }

    fn unlink(&mut self, slot: usize) {
        let Entry { prev, next, .. } = self.ring[slot];
        self.ring[prev].next = next;
        self.ring[next].prev = prev;
    }

    fn append(&mut self, slot: usize) {
        let newest = self.ring[SENTINEL].prev;
        (self.ring[slot].prev, self.ring[slot].next) = (newest, SENTINEL);
        self.ring[newest].next = slot;
        self.ring[SENTINEL].prev = slot;
    }
}
