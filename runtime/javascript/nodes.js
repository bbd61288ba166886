// The node types that solutions get unless they define their own.
"use strict";

class ListNode {
  /** @param {number} [val] @param {ListNode | null} [next] */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {number} [val] @param {TreeNode | null} [left] @param {TreeNode | null} [right] */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class GraphNode {
  /** @param {number} [val] @param {GraphNode[]} [neighbors] */
  constructor(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}

class RandomNode {
  /** @param {number} [val] @param {RandomNode | null} [next] @param {RandomNode | null} [random] */
  constructor(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}

module.exports = { ListNode, TreeNode, GraphNode, RandomNode };
