class WordDictionary {
  /** @type {Map<string, WordDictionary>} */
  children = new Map();
  endsWord = false;

  /**
   * @param {string} word
   * @return {void}
   */
  addWord(word) {
    /** @type {WordDictionary} */
    let node = this;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, new WordDictionary());
      }
      node = node.children.get(letter);
    }
    node.endsWord = true;
  }

  /**
   * @param {string} word
   * @return {boolean}
   */
  search(word) {
    return this.matches(word, 0);
  }

  /**
   * @param {string} pattern
   * @param {number} i
   * @return {boolean}
   */
  matches(pattern, i) {
    if (i === pattern.length) return this.endsWord;
    if (pattern[i] !== ".") {
      return this.children.get(pattern[i])?.matches(pattern, i + 1) ?? false;
    }
    // Any child could be the dot, so one failure settles nothing.
    for (const child of this.children.values()) {
      if (child.matches(pattern, i + 1)) return true;
    }
    return false;
  }
}
