class TimeMap {
  /** @type {Map<string, {time: number, value: string}[]>} */
  histories = new Map();

  /**
   * @param {string} key
   * @param {string} value
   * @param {number} timestamp
   */
  set(key, value, timestamp) {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key).push({ time: timestamp, value });
  }

  /**
   * @param {string} key
   * @param {number} timestamp
   * @return {string}
   */
  get(key, timestamp) {
    const history = this.histories.get(key) ?? [];
    // Times only rise, so the history is already sorted.
    let known = 0;
    let high = history.length;
    while (known < high) {
      const middle = Math.floor((known + high) / 2);
      if (history[middle].time <= timestamp) known = middle + 1;
      else high = middle;
    }
    return known === 0 ? "" : history[known - 1].value;
  }
}
