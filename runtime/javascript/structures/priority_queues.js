// LeetCode's priority queues, in both interfaces that it has had.
//
// The old one takes `{priority}` or a priority with each element, and hands out `{priority, element}`.
// The current one takes a function, and hands out the elements themselves. Both take `{compare}`.
"use strict";

const { Heap, by } = require("./heaps.js");

class PriorityQueue {
  /** @type {InstanceType<typeof Heap>} */
  #heap;

  /** @param {any} compare @param {any[]} [values] */
  constructor(compare, values = []) {
    const order = typeof compare === "function" ? compare : compare?.compare;
    if (typeof order !== "function") throw new TypeError("PriorityQueue needs a compare function");
    this.#heap = new Heap(order, values);
  }

  /** @param {any[]} values @param {any} [order] */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /** What is handed out for something in the heap. @param {any} entry */
  shown(entry) {
    return entry;
  }

  /** @param {any} value */
  enqueue(value) {
    this.#heap.insert(value);
    return this;
  }

  dequeue() {
    return this.shown(this.#heap.extractRoot());
  }

  /** @param {any} value */
  push(value) {
    return this.enqueue(value);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.shown(this.#heap.root());
  }

  back() {
    return this.shown(this.#heap.leaf());
  }

  size() {
    return this.#heap.size();
  }

  isEmpty() {
    return this.#heap.isEmpty();
  }

  clear() {
    this.#heap.clear();
  }

  /** @param {(value: any) => boolean} test */
  contains(test) {
    return this.#heap.toArray().some((entry) => test(this.shown(entry)));
  }

  /** @param {(value: any) => boolean} test */
  remove(test) {
    const removed = [];
    for (const entry of [...this.#heap]) {
      if (test(this.shown(entry))) removed.push(this.shown(entry));
      else this.#heap.insert(entry);
    }
    return removed;
  }

  toArray() {
    return [...this.#heap.clone()].map((entry) => this.shown(entry));
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

// A queue of plain numbers could be of either kind. So a number is its own element and priority.
for (const name of ["element", "priority"]) {
  Reflect.defineProperty(Number.prototype, name, {
    /** @this {number} */
    get() {
      return this;
    },
  });
}

/** @param {1 | -1} sign */
const byPriority = (sign) =>
  class extends PriorityQueue {
    /** @param {any} [options] @param {any[]} [values] */
    constructor(options, values = []) {
      const compare = options?.compare;
      /** @type {(a: any, b: any) => number} */
      const order = compare ? (a, b) => compare(a.element, b.element) : by(sign, (entry) => entry.priority);
      super(order);
      /** @type {((element: any) => any) | undefined} */
      this.key = typeof options === "function" ? options : options?.priority;
      /** @type {boolean} */
      this.isOld = Boolean(options?.priority);
      /** @type {boolean} */
      this.takesPriorities = options == null;
      for (const value of values) this.enqueue(value);
    }

    /** @param {any} entry */
    shown(entry) {
      return this.isOld || entry === null ? entry : entry.element;
    }

    /** @param {any} element @param {number} [given] */
    enqueue(element, given) {
      this.isOld ||= this.takesPriorities && given !== undefined && given !== element;
      return super.enqueue({ priority: (this.isOld ? given : null) ?? this.key?.(element) ?? element, element });
    }
  };

module.exports = { PriorityQueue, MinPriorityQueue: byPriority(1), MaxPriorityQueue: byPriority(-1) };
