use std::collections::HashMap;

#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    previous: usize,
    next: usize,
}

/// The entries form a ring by index, the latest first. Entry 0 is a dummy
/// that closes it.
pub struct LRUCache {
    capacity: usize,
    index_of: HashMap<i32, usize>,
    entries: Vec<Entry>,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            index_of: HashMap::new(),
            entries: vec![Entry::default()],
        }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&index) = self.index_of.get(&key) else { return -1 };
        self.move_to_front(index);
        self.entries[index].value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        let index = if let Some(&index) = self.index_of.get(&key) {
            index
        } else if self.index_of.len() == self.capacity {
            let oldest = self.entries[0].previous;
            self.index_of.remove(&self.entries[oldest].key);
            oldest
        } else {
            let fresh = self.entries.len();
            self.entries.push(Entry {
                key,
                value,
                previous: fresh,
                next: fresh,
            });
            fresh
        };
        self.index_of.insert(key, index);
        (self.entries[index].key, self.entries[index].value) = (key, value);
        self.move_to_front(index);
    }

    fn move_to_front(&mut self, index: usize) {
        self.link(self.entries[index].previous, self.entries[index].next);
        self.link(index, self.entries[0].next);
        self.link(0, index);
    }

    fn link(&mut self, first: usize, second: usize) {
        self.entries[first].next = second;
        self.entries[second].previous = first;
    }
}
