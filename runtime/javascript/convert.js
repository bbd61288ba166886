// Between written values and the structures that solutions take and return.
"use strict";

const { ListNode, TreeNode, GraphNode, RandomNode } = require("./nodes.js");

const { stringify } = JSON;

/** For each linked type: our class for it, then its names in a solution. @type {Record<string, any[]>} */
const NODES = {
  "linked-list": [ListNode, "ListNode"],
  "cyclic-list": [ListNode, "ListNode"],
  tree: [TreeNode, "TreeNode"],
  graph: [GraphNode, "_Node", "Node"],
  "random-list": [RandomNode, "_Node", "Node"],
};

/** A result that cannot be written down, or that breaks a rule of its type. */
class BadAnswer extends Error {}

/** @param {string} kind */
const isLinked = (kind) => Object.hasOwn(NODES, kind.replaceAll("[]", ""));

/** The solution's own class, if it has the fields of ours. @param {string} kind @param {Map<string, any>} own */
function nodeClass(kind, own) {
  const [Ours, ...names] = NODES[kind];
  const fits = (/** @type {any} */ Theirs) => {
    try {
      const sample = new Theirs(0);
      return Object.keys(new Ours()).every((field) => field in sample);
    } catch {
      return false;
    }
  };
  return names.map((name) => own.get(name)).find((Theirs) => Theirs && fits(Theirs)) ?? Ours;
}

/** @param {string} kind @param {any} value @param {Map<string, any>} own @returns {any} */
function build(kind, value, own) {
  if (!isLinked(kind)) return value;
  /** @type {any[]} */
  const rows = value;
  if (kind.endsWith("[]")) return rows.map((item) => build(kind.slice(0, -2), item, own));
  const Node = nodeClass(kind, own);
  const nodes = rows.map((row, at) => {
    if (row === null) return null;
    return new Node(kind === "graph" ? at + 1 : kind === "random-list" ? row[0] : row);
  });
  let child = 1;
  nodes.forEach((node, at) => {
    if (node === null) return;
    if (kind === "tree") {
      node.left = nodes[child++] ?? null;
      node.right = nodes[child++] ?? null;
    } else if (kind === "graph") {
      node.neighbors = rows[at].map((/** @type {number} */ label) => nodes[label - 1]);
    } else {
      node.next = nodes[at + 1] ?? null;
      if (kind === "random-list") node.random = nodes[rows[at][1]] ?? null;
    }
  });
  return nodes[0] ?? null;
}

/** @param {string[]} kinds @param {any[]} values @param {Map<string, any>} own @returns {any[]} */
function buildArguments(kinds, values, own) {
  /** @type {any[]} */
  const built = [];
  kinds.forEach((kind, at) => {
    const value = values[at];
    if (kind === "tree-node") {
      built.push([...reachable("tree", built[0])].find((node) => node.val === value));
    } else if (kind !== "cycle-position") {
      built.push(build(kind, value, own));
    } else if (value >= 0) {
      const nodes = chain(built[0]);
      nodes[nodes.length - 1].next = nodes[value];
    }
  });
  return built;
}

/** @param {string} kind @param {any} node */
function checked(kind, node) {
  if (typeof node !== "object" || !("val" in node)) throw new BadAnswer(`the result is not a ${kind}`);
  return node;
}

/** @param {string} kind @param {any} node @returns {any[]} */
function links(kind, node) {
  checked(kind, node);
  if (kind === "tree") return [node.left, node.right];
  return kind === "graph" ? [...(node.neighbors ?? [])] : [node.next, node.random];
}

/** @param {string} kind @param {any} start @returns {Set<any>} */
function reachable(kind, start) {
  const found = new Set(start == null ? [] : [start]);
  for (const node of found) {
    for (const other of links(kind, node)) if (other != null) found.add(other);
  }
  return found;
}

/** @param {any} head @returns {any[]} */
function chain(head) {
  const found = [];
  for (let node = head; node != null; node = node.next) {
    // In a cycle, a node sooner or later equals the one half as far along.
    if (found[found.length >> 1] === node) throw new BadAnswer("the returned list has a cycle");
    found.push(checked("linked-list", node));
  }
  return found;
}

/** @param {any} root */
function readTree(root) {
  // Sharing a subtree is allowed, so only endless unfolding shows a cycle.
  const most = 100 * reachable("tree", root).size + 1000;
  const order = [root];
  for (const node of order) {
    if (order.length > most) throw new BadAnswer("the returned tree has a cycle");
    if (node != null) order.push(node.left, node.right);
  }
  while (order.length > 0 && order[order.length - 1] == null) order.pop();
  return order.map((node) => (node == null ? null : node.val));
}

/** @param {any} start */
function readGraph(start) {
  const nodes = [...reachable("graph", start)].sort((a, b) => a.val - b.val);
  if (nodes.some((node, at) => node.val !== at + 1)) {
    throw new BadAnswer("the returned graph does not have each value from 1 up exactly once");
  }
  if (start != null && start.val !== 1) throw new BadAnswer("the returned node is not the copy of node 1");
  return nodes.map((node) => links("graph", node).map((other) => other?.val));
}

/** @param {any} head */
function readRandom(head) {
  const nodes = chain(head);
  const positions = new Map(nodes.map((node, at) => [node, at]));
  if (nodes.some((node) => node.random != null && !positions.has(node.random))) {
    throw new BadAnswer("a random pointer leaves the list");
  }
  return nodes.map((node) => [node.val, positions.get(node.random)]);
}

/** @param {string} kind @param {any} result @returns {unknown} */
function read(kind, result) {
  if (kind === "tree-node") return result == null ? null : checked(kind, result).val;
  // JavaScript's bitwise operators turn booleans into 0 and 1, and LeetCode takes those.
  if (kind === "bool" && (result === 0 || result === 1)) return result === 1;
  if (!isLinked(kind)) return result;
  if (kind.endsWith("[]")) {
    if (!Array.isArray(result)) throw new BadAnswer(`the result is not a ${kind}`);
    return result.map((item) => read(kind.slice(0, -2), item));
  }
  const reader = { tree: readTree, graph: readGraph, "random-list": readRandom }[kind];
  return reader ? reader(result) : chain(result).map((node) => node.val);
}

/** JSON.stringify would pass NaN off as null, and refuse a BigInt. @param {any} value @returns {string} */
function written(value, depth = 0) {
  if (value == null) return "null";
  if (typeof value === "string") return stringify(value);
  if (["number", "boolean", "bigint"].includes(typeof value)) return `${value}`;
  if (typeof value[Symbol.iterator] !== "function") {
    throw new BadAnswer(`returned a value of type ${value.constructor?.name ?? "Object"}`);
  }
  if (depth > 32) throw new BadAnswer("the result cannot be written down: it contains itself");
  const parts = [];
  for (const item of value) parts.push(typeof item === "number" ? item : written(item, depth + 1));
  return `[${parts.join(",")}]`;
}

/** @param {string} kind @param {unknown} result @returns {string} */
function write(kind, result) {
  if (kind === "void") return "null";
  if (result === undefined && !Object.hasOwn(NODES, kind)) throw new BadAnswer("returned undefined");
  return written(read(kind, result));
}

/**
 * Notes a structure as it is before the solution gets it to copy.
 * @param {string} kind @param {any} original @returns {(copy: unknown) => string} writes the copy
 */
function copyWriter(kind, original) {
  const members = reachable(kind, original);
  const before = write(kind, original);
  const isWhole = () => {
    try {
      return write(kind, original) === before;
    } catch {
      return false;
    }
  };
  return (copy) => {
    const text = write(kind, copy);
    if ([...reachable(kind, copy)].some((node) => members.has(node))) {
      throw new BadAnswer("the result shares a node with the original, so it is not a deep copy");
    }
    if (!isWhole()) throw new BadAnswer("the original was changed");
    return text;
  };
}

module.exports = { BadAnswer, build, buildArguments, copyWriter, isLinked, write };
