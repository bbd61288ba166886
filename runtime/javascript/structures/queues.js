// Queue, Deque and Stack, with the interface of the packages that LeetCode provides.
"use strict";

/** @template T */
class Line {
  /** The front part is kept reversed, so that both ends are ends of an array. @type {T[]} */
  head = [];
  /** @type {T[]} */
  tail;

  /** @param {T[]} [elements] */
  constructor(elements = []) {
    this.tail = [...elements];
  }

  /** @template U @param {U[]} elements */
  static fromArray(elements) {
    return new this(elements);
  }

  /** Takes from the end of `near`, refilling it with half of `far`. @template U @param {U[]} near @param {U[]} far */
  static take(near, far) {
    if (near.length === 0) {
      for (const element of far.splice(0, (far.length + 1) >> 1).reverse()) near.push(element);
    }
    return near.length === 0 ? null : near.pop();
  }

  size() {
    return this.head.length + this.tail.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  front() {
    return this.isEmpty() ? null : this.head.length > 0 ? this.head[this.head.length - 1] : this.tail[0];
  }

  back() {
    return this.isEmpty() ? null : this.tail.length > 0 ? this.tail[this.tail.length - 1] : this.head[0];
  }

  toArray() {
    return [...this.head].reverse().concat(this.tail);
  }

  clear() {
    this.head = [];
    this.tail = [];
  }

  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }
}

/** @template T @extends {Line<T>} */
class Queue extends Line {
  /** @param {T} element */
  enqueue(element) {
    this.tail.push(element);
    return this;
  }

  /** @param {T} element */
  push(element) {
    return this.enqueue(element);
  }

  dequeue() {
    return Line.take(this.head, this.tail);
  }

  pop() {
    return this.dequeue();
  }
}

/** @template T @extends {Line<T>} */
class Deque extends Line {
  /** @param {T} element */
  pushFront(element) {
    this.head.push(element);
    return this;
  }

  /** @param {T} element */
  pushBack(element) {
    this.tail.push(element);
    return this;
  }

  popFront() {
    return Line.take(this.head, this.tail);
  }

  popBack() {
    return Line.take(this.tail, this.head);
  }
}

/** @template T @extends {Line<T>} */
class Stack extends Line {
  /** @param {T} element */
  push(element) {
    this.tail.push(element);
    return this;
  }

  pop() {
    return Line.take(this.tail, this.head);
  }

  peek() {
    return this.back();
  }
}

module.exports = { Queue, Deque, Stack };
