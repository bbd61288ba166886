class Trie {
  /** @type {Map<string, Trie>} */
  children = new Map();
  endsWord = false;

  /** @param {string} word */
  insert(word) {
    /** @type {Trie} */
    let node = this;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new Trie());
      node = node.children.get(letter);
    }
    // Every prefix has a node, so only the flag tells a whole word.
    node.endsWord = true;
  }

  /**
   * @param {string} prefix
   * @return {Trie | null}
   */
  walk(prefix) {
    /** @type {Trie} */
    let node = this;
    for (const letter of prefix) {
      node = node.children.get(letter);
      if (!node) return null;
    }
    return node;
  }
}
