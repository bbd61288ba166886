// BinarySearchTree and AvlTree.
"use strict";

const { addAccessors } = require("./accessors.js");

/** @typedef {Branch | null} Maybe */

class Branch {
  /** @type {Maybe} */
  left = null;
  /** @type {Maybe} */
  right = null;
  /** @type {Maybe} */
  parent = null;
  height = 1;

  /** @param {any} value */
  constructor(value) {
    this.value = value;
  }

  isRoot() {
    return this.parent === null;
  }

  isLeaf() {
    return !this.left && !this.right;
  }

  getHeight() {
    return this.height;
  }

  getBalance() {
    return (this.left?.height ?? 0) - (this.right?.height ?? 0);
  }

  /** @param {"left" | "right"} side @param {Maybe} child */
  adopt(side, child) {
    this[side] = child;
    if (child) child.parent = this;
    this.height = 1 + Math.max(this.left?.height ?? 0, this.right?.height ?? 0);
    return this;
  }

  /** The child on that side takes this node's place. @param {"left" | "right"} side */
  lift(side) {
    const [child, other] = /** @type {[Branch, typeof side]} */ ([this[side], side === "left" ? "right" : "left"]);
    return child.adopt(other, this.adopt(side, child[other]));
  }
}
addAccessors(Branch, ["value", "left", "right", "parent"]);

class BinarySearchTree {
  /** @type {Maybe} */
  #root = null;
  #count = 0;

  /** @param {(a: any, b: any) => number} [compare] @param {{key: string}} [options] */
  constructor(compare, options) {
    this.compare = compare ?? ((/** @type {any} */ a, /** @type {any} */ b) => (a === b ? 0 : a > b ? 1 : -1));
    this.key = options?.key;
  }

  /** @param {Branch} node */
  balanced(node) {
    return node;
  }

  /** Puts what `change` gives where the value is, or would be. @param {any} value @param {(node: Maybe) => Maybe} change */
  #update(value, change) {
    /** @param {Maybe} node @returns {Maybe} */
    const below = (node) => {
      const order = node ? this.compare(value, node.value) : 0;
      if (!node || order === 0) return change(node);
      const side = order < 0 ? "left" : "right";
      return this.balanced(node.adopt(side, below(node[side])));
    };
    this.#root = below(this.#root);
    if (this.#root) this.#root.parent = null;
  }

  /** @param {any} value */
  insert(value) {
    this.#update(value, (node) => {
      this.#count += node ? 0 : 1;
      return node ? Object.assign(node, { value }) : new Branch(value);
    });
    return this;
  }

  /** @param {any} value */
  remove(value) {
    /** @param {Branch} node @returns {Maybe} */
    const withoutLeast = (node) => (node.left ? this.balanced(node.adopt("left", withoutLeast(node.left))) : node.right);
    const before = this.#count;
    this.#update(value, (node) => {
      this.#count -= node ? 1 : 0;
      if (!node?.left || !node.right) return node?.left ?? node?.right ?? null;
      const next = /** @type {Branch} */ (this.min(node.right));
      return this.balanced(next.adopt("right", withoutLeast(node.right)).adopt("left", node.left));
    });
    return this.#count < before;
  }

  /** @param {Maybe} node */
  removeNode(node) {
    return node !== null && this.remove(node.value);
  }

  /** The nearest node on one side of a value. @param {any} value @param {1 | -1} sign @param {boolean} orEqual */
  #nearest(value, sign, orEqual) {
    let best = null;
    for (let node = this.#root; node; ) {
      const order = this.compare(node.value, value);
      if (order === 0 && orEqual) return node;
      if (order * sign > 0) best = node;
      node = (order || -sign) > 0 ? node.left : node.right;
    }
    return best;
  }

  /** @param {any} value */
  floor(value, orEqual = true) {
    return this.#nearest(value, -1, orEqual);
  }

  /** @param {any} value */
  ceil(value, orEqual = true) {
    return this.#nearest(value, 1, orEqual);
  }

  /** @param {any} value */
  find(value) {
    const node = this.floor(value);
    return node && this.compare(value, node.value) === 0 ? node : null;
  }

  /** @param {any} value */
  has(value) {
    return this.find(value) !== null;
  }

  min(node = this.#root) {
    while (node?.left) node = node.left;
    return node;
  }

  max(node = this.#root) {
    while (node?.right) node = node.right;
    return node;
  }

  root() {
    return this.#root;
  }

  count() {
    return this.#count;
  }

  clear() {
    this.#root = null;
    this.#count = 0;
  }
}

/** @type {Record<string, Function>} */
const methods = /** @type {any} */ (BinarySearchTree.prototype);
Object.assign(methods, { lowerBound: methods.floor, upperBound: methods.ceil });
for (const [turn, order] of ["Pre", "In", "Post"].entries()) {
  /** @this {BinarySearchTree} @param {(node: Branch) => void} visit @param {() => boolean} [shouldStop] */
  methods[`traverse${order}Order`] = function (visit, shouldStop) {
    /** @param {Maybe} node */
    const walk = (node) => {
      if (!node) return;
      const steps = [() => walk(node.left), () => walk(node.right)];
      steps.splice(turn, 0, () => visit(node));
      for (const step of steps) if (!shouldStop?.()) step();
    };
    walk(this.root());
  };
}
for (const name of ["has", "find", "floor", "ceil", "lowerBound", "upperBound"]) {
  /** @this {BinarySearchTree} @param {unknown} key @param {boolean} [orEqual] */
  methods[`${name}Key`] = function (key, orEqual) {
    if (this.key === undefined) throw new Error(`${name}Key needs the tree to have been made with { key }`);
    return methods[name].call(this, { [this.key]: key }, orEqual);
  };
}
for (const name of Object.getOwnPropertyNames(methods)) methods[`${name}Iterative`] = methods[name];

class AvlTree extends BinarySearchTree {
  /** @param {Branch} node */
  balanced(node) {
    const balance = node.getBalance();
    if (Math.abs(balance) < 2) return node;
    const [side, other] = /** @type {("left" | "right")[]} */ (balance > 0 ? ["left", "right"] : ["right", "left"]);
    const child = /** @type {Branch} */ (node[side]);
    return node.adopt(side, child.getBalance() * balance < 0 ? child.lift(other) : child).lift(side);
  }
}

module.exports = { BinarySearchTree, AvlTree, BinarySearchTreeNode: Branch, AvlTreeNode: Branch };
