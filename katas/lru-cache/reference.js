class Entry {
  /**
   * @param {number} key
   * @param {number} value
   */
  constructor(key, value) {
    this.key = key;
    this.value = value;
    /** @type {Entry} */
    this.prev = this;
    /** @type {Entry} */
    this.next = this;
  }
}

class LRUCache {
  /** @param {number} capacity */
  constructor(capacity) {
    this.capacity = capacity;
    /** @type {Map<number, Entry>} */
    this.entries = new Map();
    // A ring, so no link is missing: next is the oldest, prev the newest.
    this.sentinel = new Entry(0, 0);
  }

  /**
   * @param {number} key
   * @return {number}
   */
  get(key) {
    const entry = this.entries.get(key);
    if (!entry) return -1;
    this.unlink(entry);
    this.append(entry);
    return entry.value;
  }

  /**
   * @param {number} key
   * @param {number} value
   */
  put(key, value) {
    if (this.entries.has(key)) this.unlink(this.entries.get(key));
    const entry = new Entry(key, value);
    this.entries.set(key, entry);
    this.append(entry);
    if (this.entries.size > this.capacity) {
      const oldest = this.sentinel.next;
      this.unlink(oldest);
      this.entries.delete(oldest.key);
    }
  }

  /** @param {Entry} entry */
  unlink(entry) {
    entry.prev.next = entry.next;
    entry.next.prev = entry.prev;
  }

  /** @param {Entry} entry */
  append(entry) {
    entry.prev = this.sentinel.prev;
    entry.next = this.sentinel;
    entry.prev.next = entry.next.prev = entry;
  }
}
