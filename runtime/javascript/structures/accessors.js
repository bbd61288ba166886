// The getters and setters that the nodes of these packages have.
"use strict";

/** Adds `getLeft`, `setLeft` and `hasLeft` for "left". @param {Function} Class @param {string[]} fields */
function addAccessors(Class, fields) {
  for (const field of fields) {
    const name = field[0].toUpperCase() + field.slice(1);
    /** @type {Record<string, (this: any, value?: unknown) => unknown>} */
    const methods = {
      [`get${name}`]() {
        return this[field];
      },
      [`set${name}`](value = null) {
        this[field] = value;
        return this;
      },
      [`has${name}`]() {
        return this[field] !== null;
      },
    };
    Object.assign(Class.prototype, methods);
  }
}

module.exports = { addAccessors };
