class MinStack {
  /** @type {{value: number, least: number}[]} */
  items = [];

  /** @param {number} val */
  push(val) {
    // What lies below cannot change, so this minimum stays true.
    const least = this.items.length ? Math.min(val, this.getMin()) : val;
    this.items.push({ value: val, least });
  }

  /** @return {void} */
  pop() {
    this.items.pop();
  }

  /** @return {number} */
  top() {
    return this.items.at(-1).value;
  }

  /** @return {number} */
  getMin() {
    return this.items.at(-1).least;
  }
}
