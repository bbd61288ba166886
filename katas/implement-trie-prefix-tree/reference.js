class Trie {
  /** @type {Map<string, Trie>} */
  children = new Map();
  endsWord = false;

  /**
   * @param {string} word
   * @return {void}
   */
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
   * @param {string} word
   * @return {boolean}
   */
  search(word) {
    return this.walk(word)?.endsWord ?? false;
  }

  /**
   * @param {string} prefix
   * @return {boolean}
   */
  startsWith(prefix) {
    return this.walk(prefix) !== null;
  }

  /**
   * @param {string} letters
   * @return {Trie | null}
   */
  walk(letters) {
    /** @type {Trie} */
    let node = this;
    for (const letter of letters) {
      node = node.children.get(letter);
      if (!node) return null;
    }
    return node;
  }
}
