// What a solution can use without defining it: LeetCode's packages, and stand-ins for its own modules.
"use strict";

const path = require("node:path");

/** The names of the ten datastructures-js packages, by the file in structures/ that has them. */
const STRUCTURES = {
  graphs: ["DirectedGraph", "Graph"],
  heaps: ["Heap", "MinHeap", "MaxHeap"],
  lists: ["LinkedList", "DoublyLinkedList", "LinkedListNode", "DoublyLinkedListNode"],
  priority_queues: ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  queues: ["Queue", "Deque", "Stack"],
  sets: ["EnhancedSet"],
  trees: ["BinarySearchTree", "AvlTree", "BinarySearchTreeNode", "AvlTreeNode"],
  tries: ["Trie", "TrieNode"],
};

/** What stands for something that was not found. */
const standIns = new WeakSet();

/** A package from the usual places of global installs. @param {string} name @returns {unknown} */
function installed(name) {
  const prefix = path.dirname(path.dirname(process.execPath));
  const paths = [path.join(prefix, "lib"), "/usr/local/lib", "/opt/homebrew/lib"];
  const places = [name, ...paths.map((lib) => path.join(lib, "node_modules", name)), `/usr/share/nodejs/${name}`];
  for (const place of /^[./]/.test(name) ? [] : places) {
    try {
      return require(place);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return undefined;
}

/** Its node types are ours. Anything else in it can be named, and fails when it is used.
 * @param {string} name @param {Record<string, unknown>} nodes @returns {unknown} */
function missing(name, nodes) {
  function fail() {
    if (/^[./]/.test(name)) throw new Error(`cannot load ${name}: a solution is one file, so copy in what it needs`);
    throw new Error(`${name} is not installed. Install it with: npm install --global ${name}`);
  }
  /** @type {Function} */
  const standIn = new Proxy(fail, {
    get: (_, key) => (typeof key === "string" && Object.hasOwn(nodes, key) ? nodes[key] : standIn),
  });
  standIns.add(standIn);
  return standIn;
}

/** Defines a property that costs nothing until it is used. @param {object} owner @param {string} name @param {() => unknown} make */
function provide(owner, name, make) {
  /** @param {unknown} value */
  const set = (value, enumerable = true) => {
    Object.defineProperty(owner, name, { value, enumerable, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(owner, name, { get: () => set(make(), false), set, configurable: true });
}

/** @template {object} T @param {T} owner */
function withStructures(owner) {
  for (const [file, names] of Object.entries(STRUCTURES)) {
    for (const name of names) provide(owner, name, () => require(`./structures/${file}.js`)[name]);
  }
  return owner;
}

/** Sets the ambient names, and gives the solution's `require`. @param {string} source @param {Record<string, unknown>} nodes */
function provideLibraries(source, nodes) {
  provide(withStructures(globalThis), "_", () => installed("lodash") ?? missing("lodash", nodes));
  /** @param {string} name */
  return (name) => {
    if (name.startsWith("@datastructures-js/")) return withStructures({});
    // A module may be one node type, which the name that it is given shows.
    const whole = [...source.matchAll(/(\w+)\s*(?:=\s*require\(|from)\s*["']([^"']+)/g)].find((it) => it[2] === name);
    return installed(name) ?? nodes[whole?.[1] ?? ""] ?? missing(name, nodes);
  };
}

/** @param {any} value */
const isOwnFunction = (value) => typeof value === "function" && !standIns.has(value);

module.exports = { provideLibraries, isOwnFunction };
