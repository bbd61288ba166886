// The node types that solutions get unless they define their own.
"use strict";

/** @constructor @param {number} [val] @param {ListNode | null} [next] */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/** @constructor @param {number} [val] @param {TreeNode | null} [left] @param {TreeNode | null} [right] */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/** @constructor @param {number} [val] @param {GraphNode[]} [neighbors] */
function GraphNode(val = 0, neighbors = []) {
  this.val = val;
  this.neighbors = neighbors;
}

/** @constructor @param {number} [val] @param {RandomNode | null} [next] @param {RandomNode | null} [random] */
function RandomNode(val = 0, next = null, random = null) {
  this.val = val;
  this.next = next;
  this.random = random;
}

module.exports = { ListNode, TreeNode, GraphNode, RandomNode };
