class Entry {
  /** @param {number} key */
  constructor(key) {
    this.key = key;
    /** @type {Entry} */
    this.prev = this;
    /** @type {Entry} */
    this.next = this;
  }
}

/** @param {Entry} node */
function unlink(node) {
  node.prev.next = node.next;
  node.next.prev = node.prev;
}

/**
 * @param {Entry} sentinel
 * @param {Entry} node
 */
function append(sentinel, node) {
  // sentinel.next is the oldest, sentinel.prev the newest.
  node.prev = sentinel.prev;
  node.next = sentinel;
  node.prev.next = node;
  sentinel.prev = node;
}
