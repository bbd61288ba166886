// A Map compares arrays by identity, so a point is packed as x * SIDE + y.
const SIDE = 1001;

class DetectSquares {
  /** @type {Map<number, number>} */
  copies = new Map();

  /** @param {number[]} point */
  add(point) {
    const [x, y] = point;
    this.copies.set(x * SIDE + y, this.copiesAt(x, y) + 1);
  }

  /**
   * @param {number[]} point
   * @return {number}
   */
  count(point) {
    const [x, y] = point;
    let squares = 0;
    for (const [key, opposite] of this.copies) {
      const farX = Math.floor(key / SIDE);
      const farY = key % SIDE;
      // The opposite corner is on a diagonal, and fixes the rest.
      if (farX !== x && Math.abs(farX - x) === Math.abs(farY - y)) {
        const others = this.copiesAt(farX, y) * this.copiesAt(x, farY);
        squares += opposite * others;
      }
    }
    return squares;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @return {number}
   */
  copiesAt(x, y) {
    return this.copies.get(x * SIDE + y) ?? 0;
  }
}
