// Heap, MinHeap and MaxHeap.
"use strict";

/** @typedef {(a: any, b: any) => number} Compare */

// Only `> 0` is asked of a comparison, since many return a bool or never return 0.
class Heap {
  /** @type {any[]} */
  #nodes = [];
  /** @type {Compare} */
  #compare;

  /** @param {Compare} compare @param {any[]} [values] */
  constructor(compare, values = []) {
    if (typeof compare !== "function") throw new TypeError(`${new.target.name} needs a compare function`);
    this.#compare = compare;
    for (const value of values) this.#insert(value);
  }

  /** @param {any[]} values @param {any} [order] */
  static heapify(values, order) {
    return new this(order, values);
  }

  /** @param {any[]} values @param {any} [order] */
  static isHeapified(values, order) {
    const heap = new this(order);
    heap.#nodes = values;
    return heap.isValid();
  }

  /** @param {any} value */
  #insert(value) {
    const heap = this.#nodes;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = value;
  }

  /** @param {any} value */
  insert(value) {
    this.#insert(value);
    return this;
  }

  /** @param {any} value */
  push(value) {
    return this.insert(value);
  }

  extractRoot() {
    const heap = this.#nodes;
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

  pop() {
    return this.extractRoot();
  }

  root() {
    return this.isEmpty() ? null : this.#nodes[0];
  }

  top() {
    return this.root();
  }

  leaf() {
    return this.isEmpty() ? null : this.#nodes.reduce((last, value) => (this.#compare(value, last) > 0 ? value : last));
  }

  size() {
    return this.#nodes.length;
  }

  isEmpty() {
    return this.#nodes.length === 0;
  }

  clear() {
    this.#nodes = [];
  }

  clone() {
    return new Heap(this.#compare, this.#nodes);
  }

  toArray() {
    return [...this.#nodes];
  }

  /** The root comes last, and the heap needs `fix` afterwards. */
  sort() {
    this.#nodes = [...this].reverse();
    return this.#nodes;
  }

  fix() {
    this.#nodes = this.clone().toArray();
    return this;
  }

  isValid() {
    const isAfter = (/** @type {any} */ a, /** @type {any} */ b) => this.#compare(a, b) > 0 && !(this.#compare(b, a) > 0);
    return this.#nodes.every((value, at) => at === 0 || !isAfter(this.#nodes[(at - 1) >> 1], value));
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.extractRoot();
  }
}

/** @param {1 | -1} sign @param {(value: any) => any} [key] @returns {Compare} */
function by(sign, key = (value) => value) {
  return (left, right) => {
    const a = key(left);
    const b = key(right);
    return a < b ? -sign : a > b ? sign : 0;
  };
}

/** @param {1 | -1} sign */
const keyed = (sign) =>
  class extends Heap {
    /** @param {((value: any) => any) | null} [key] @param {any[]} [values] */
    constructor(key, values) {
      super(by(sign, key ?? undefined), values);
    }
  };

module.exports = { Heap, MinHeap: keyed(1), MaxHeap: keyed(-1), by };
