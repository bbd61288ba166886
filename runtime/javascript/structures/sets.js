// EnhancedSet.
"use strict";

/** @extends {Set<any>} */
class EnhancedSet extends Set {
  toArray() {
    return [...this];
  }

  clone() {
    return new EnhancedSet(this);
  }

  /** @param {(element: any) => boolean} test */
  filter(test) {
    return new EnhancedSet(this.toArray().filter((element) => test(element)));
  }

  /** @param {Set<any>} other */
  union(other) {
    return new EnhancedSet([...this, ...other]);
  }

  /** @param {Set<any>} other */
  intersect(other) {
    return this.filter((element) => other.has(element));
  }

  /** @param {Set<any>} other */
  complement(other) {
    return this.filter((element) => !other.has(element));
  }

  /** @param {Set<any>} other */
  diff(other) {
    return this.complement(other);
  }

  /** @param {Set<any>} other */
  isSubsetOf(other) {
    return this.complement(other).size === 0;
  }

  /** @param {Set<any>} other */
  isSupersetOf(other) {
    return [...other].every((element) => this.has(element));
  }

  /** @param {Set<any>} other */
  equals(other) {
    return this.size === other.size && this.isSubsetOf(other);
  }

  /** @param {Set<any>} other */
  product(other, separator = "") {
    return new EnhancedSet(this.toArray().flatMap((a) => [...other].map((b) => `${a}${separator}${b}`)));
  }

  /** @param {number} count @returns {EnhancedSet} */
  power(count, separator = "") {
    return count > 1 ? this.power(count - 1, separator).product(this, separator) : this.filter(() => count === 1);
  }

  /** @param {number} count @returns {EnhancedSet} */
  permutations(count, separator = "") {
    if (count <= 1) return new EnhancedSet(this.power(count).toArray().map(String));
    const from = (/** @type {any} */ first) => {
      const rest = this.filter((element) => element !== first).permutations(count - 1, separator);
      return new EnhancedSet([first]).product(rest, separator).toArray();
    };
    return new EnhancedSet(this.toArray().flatMap(from));
  }
}

module.exports = { EnhancedSet };
