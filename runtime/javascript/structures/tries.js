// Trie and TrieNode.
"use strict";

const { addAccessors } = require("./accessors.js");

class TrieNode {
  /** @type {TrieNode | null} */
  parent = null;
  /** @type {Map<string, TrieNode>} */
  below = new Map();
  endOfWord = false;

  /** @param {string} char */
  constructor(char) {
    this.char = char;
  }

  isRoot() {
    return this.char === "";
  }

  isEndOfWord() {
    return this.endOfWord;
  }

  /** @param {string} char */
  addChild(char) {
    const child = Object.assign(new TrieNode(char), { parent: this });
    this.below.set(char, child);
    return child;
  }

  /** @param {string} char */
  removeChild(char) {
    return this.below.delete(char);
  }

  /** @param {string} char */
  getChild(char) {
    return this.below.get(char) ?? null;
  }

  /** @param {string} char */
  hasChild(char) {
    return this.below.has(char);
  }

  children() {
    return this.below;
  }

  childrenCount() {
    return this.below.size;
  }
}
addAccessors(TrieNode, ["char", "parent", "endOfWord"]);

class Trie {
  #root = new TrieNode("");
  #words = 0;
  #nodes = 1;

  /** @param {unknown[]} words */
  static fromArray(words) {
    return words.reduce((/** @type {Trie} */ trie, word) => trie.insert(word), new this());
  }

  /** @param {unknown} word */
  #reach(word) {
    /** @type {TrieNode | null} */
    let node = this.#root;
    for (const char of String(word)) node = node && node.getChild(char);
    return node;
  }

  /** @param {unknown} word */
  insert(word) {
    let node = this.#root;
    for (const char of String(word)) {
      this.#nodes += node.hasChild(char) ? 0 : 1;
      node = node.getChild(char) ?? node.addChild(char);
    }
    this.#words += node.endOfWord ? 0 : 1;
    node.endOfWord = true;
    return this;
  }

  /** @param {unknown} word */
  find(word) {
    const node = this.#reach(word);
    return node?.endOfWord ? node : null;
  }

  /** @param {unknown} word */
  has(word) {
    return this.find(word) !== null;
  }

  /** @param {unknown} prefix */
  hasPrefix(prefix) {
    return this.#reach(prefix) !== null;
  }

  /** @param {unknown} word */
  remove(word) {
    let node = this.find(word);
    if (!node) return null;
    node.endOfWord = false;
    this.#words--;
    for (; node.parent && !node.endOfWord && node.childrenCount() === 0; node = node.parent) {
      node.parent.removeChild(node.char);
      this.#nodes--;
    }
    return String(word);
  }

  toArray() {
    /** @param {TrieNode} node @param {string} word @returns {string[]} */
    const words = (node, word) => [
      ...(node.endOfWord ? [word] : []),
      ...[...node.below].flatMap(([char, child]) => words(child, word + char)),
    ];
    return words(this.#root, "");
  }

  /** @param {(word: string) => void} visit */
  forEach(visit) {
    for (const word of this.toArray()) visit(word);
  }

  nodesCount() {
    return this.#nodes;
  }

  wordsCount() {
    return this.#words;
  }

  clear() {
    [this.#root, this.#words, this.#nodes] = [new TrieNode(""), 0, 1];
  }
}

module.exports = { Trie, TrieNode };
