// LinkedList and DoublyLinkedList. One serves as both.
"use strict";

const { addAccessors } = require("./accessors.js");

/** @typedef {(node: Link, position: number) => unknown} Visit */

class Link {
  /** @type {Link | null} */
  prev = null;
  /** @type {Link | null} */
  next = null;

  /** @param {unknown} [value] */
  constructor(value) {
    this.value = value;
  }

  clone() {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { prev: null, next: null });
  }
}
addAccessors(Link, ["value", "prev", "next"]);

class List {
  /** @type {Link | null} */
  #head = null;
  /** @type {Link | null} */
  #tail = null;
  #count = 0;

  /** @param {unknown[]} values */
  static fromArray(values) {
    const list = new this();
    for (const value of values) list.insertLast(value);
    return list;
  }

  /** @param {Link | null} prev @param {Link | null} next */
  #join(prev, next) {
    if (prev) prev.next = next;
    else this.#head = next;
    if (next) next.prev = prev;
    else this.#tail = prev;
  }

  /** @param {unknown} value @param {Link | null} prev @param {Link | null} next */
  #insert(value, prev, next) {
    const node = value instanceof Link ? value : new Link(value);
    this.#join(prev, node);
    this.#join(node, next);
    this.#count++;
    return node;
  }

  /** @param {Visit} test @param {Link | null} node @param {"next" | "prev"} way @param {number} position */
  #search(test, node, way, position) {
    for (; node; position += way === "next" ? 1 : -1) {
      const following = node[way];
      if (test(node, position)) return node;
      node = following;
    }
    return null;
  }

  /** @param {unknown} value */
  insertFirst(value) {
    return this.#insert(value, null, this.#head);
  }

  /** @param {unknown} value */
  insertLast(value) {
    return this.#insert(value, this.#tail, null);
  }

  /** @param {unknown} value @param {Link | null} [node] */
  insertBefore(value, node) {
    return node ? this.#insert(value, node.prev, node) : this.insertLast(value);
  }

  /** @param {unknown} value @param {Link | null} [node] */
  insertAfter(value, node) {
    return node ? this.#insert(value, node, node.next) : this.insertFirst(value);
  }

  /** @param {number} position @param {unknown} value */
  insertAt(position, value) {
    if (!(position >= 0 && position <= this.#count)) throw new Error("insertAt needs a position within the list");
    return this.insertBefore(value, this.find((_, at) => at === position));
  }

  /** @param {Link | null} node */
  remove(node) {
    if (!node) return null;
    this.#join(node.prev, node.next);
    this.#count--;
    return Object.assign(node, { prev: null, next: null });
  }

  removeFirst() {
    return this.remove(this.#head);
  }

  removeLast() {
    return this.remove(this.#tail);
  }

  /** @param {number} position */
  removeAt(position) {
    return this.remove(this.find((_, at) => at === position));
  }

  /** @param {Visit} test */
  removeEach(test) {
    const before = this.#count;
    this.forEach((node, at) => test(node, at) && this.remove(node));
    return before - this.#count;
  }

  /** @param {Visit} test */
  find(test, start = this.#head) {
    return this.#search(test, start, "next", 0);
  }

  /** @param {Visit} test */
  findReverse(test, start = this.#tail) {
    return this.#search(test, start, "prev", this.#count - 1);
  }

  /** @param {Visit} visit */
  forEach(visit) {
    this.find((node, at) => void visit(node, at));
  }

  /** @param {Visit} visit */
  forEachReverse(visit) {
    this.findReverse((node, at) => void visit(node, at));
  }

  /** @param {Visit} test */
  filter(test) {
    return List.fromArray(this.toArray().flatMap((node, at) => (test(node, at) ? [node.clone()] : [])));
  }

  toArray() {
    /** @type {Link[]} */
    const nodes = [];
    this.forEach((node) => nodes.push(node));
    return nodes;
  }

  head() {
    return this.#head;
  }

  tail() {
    return this.#tail;
  }

  count() {
    return this.#count;
  }

  isEmpty() {
    return this.#count === 0;
  }

  clear() {
    this.#join(null, null);
    this.#count = 0;
  }
}

module.exports = { LinkedList: List, DoublyLinkedList: List, LinkedListNode: Link, DoublyLinkedListNode: Link };
