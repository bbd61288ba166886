// LeetCode's priority queues, in both interfaces that it has had.
//
// The old one takes `{priority}` or a priority with each element, and hands out `{priority, element}`.
// The current one takes a function, and hands out the elements themselves. Both take `{compare}`.
"use strict";

/** @typedef {(a: any, b: any) => number} Compare */

class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  /** @type {Compare} */
  #compare;

  /** @param {Compare | {compare: Compare}} compare @param {any[]} [values] */
  constructor(compare, values = []) {
    this.#compare = typeof compare === "function" ? compare : compare?.compare;
    if (typeof this.#compare !== "function") throw new TypeError("PriorityQueue needs a compare function");
    for (const value of values) this.#insert(value);
  }

  /** @param {any[]} values @param {any} [order] */
  static fromArray(values, order) {
    const queue = new this(order);
    for (const value of values) queue.enqueue(value);
    return queue;
  }

  // Only `> 0` is asked of a comparison, since many return a bool or never return 0.
  /** @param {any} value */
  #insert(value) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = value;
  }

  /** @param {any} value */
  enqueue(value) {
    this.#insert(value);
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    if (heap.length <= 1) return heap.length === 0 ? null : heap.pop();
    const [first] = heap;
    const last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
  }

  /** @param {any} value */
  push(value) {
    return this.enqueue(value);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    return this.isEmpty() ? null : this.#heap.reduce((last, value) => (this.#compare(value, last) > 0 ? value : last));
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.#heap.length === 0;
  }

  clear() {
    this.#heap = [];
  }

  /** @param {(value: any) => boolean} test */
  contains(test) {
    return this.#heap.some((value) => test(value));
  }

  /** @param {(value: any) => boolean} test */
  remove(test) {
    const all = this.toArray();
    // A sorted array is a heap.
    this.#heap = all.filter((value) => !test(value));
    return all.filter((value) => test(value));
  }

  toArray() {
    const copy = new PriorityQueue(this.#compare, this.#heap);
    return this.#heap.map(() => copy.dequeue());
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

/** @param {1 | -1} sign @param {boolean} unwraps whether the solution reads `.element` or `.priority` */
function byPriority(sign, unwraps) {
  /** @type {Compare} */
  const order = (a, b) => (a < b ? -sign : a > b ? sign : 0);
  return class extends PriorityQueue {
    /** @param {any} [options] @param {any[]} [values] */
    constructor(options, values = []) {
      const key = typeof options === "function" ? options : (/** @type {any} */ value) => value;
      const style = { wraps: Boolean(options?.priority) || (options == null && unwraps) };
      /** @type {Compare} */
      const compare = (a, b) => (style.wraps ? order(a.priority, b.priority) : order(key(a), key(b)));
      super(options?.compare ?? compare);
      this.style = style;
      this.options = options;
      for (const value of values) this.enqueue(value);
    }

    /** @param {any} element @param {number} [priority] */
    enqueue(element, priority) {
      if (priority !== undefined && this.options == null && this.isEmpty()) this.style.wraps = true;
      if (!this.style.wraps) return super.enqueue(element);
      return super.enqueue({ priority: priority ?? this.options?.priority(element) ?? element, element });
    }
  };
}

/** @param {string} code the solution without its comments, which tells the two interfaces apart where calls do not */
function priorityQueues(code) {
  const unwraps = /(\.\s*|\[["'])(element|priority)\b|\{\s*(element|priority)\b[^{}]*\}\s*(=[^=]|of\b)/.test(code);
  return { PriorityQueue, MinPriorityQueue: byPriority(1, unwraps), MaxPriorityQueue: byPriority(-1, unwraps) };
}

module.exports = { priorityQueues };
