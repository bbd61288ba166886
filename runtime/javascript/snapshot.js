// Values as a trace's events carry them, within a budget.
"use strict";

const LONGEST_TEXT = 200;
const DEEPEST = 5;
// A variable may have this many containers' worth of items.
const BUDGET_FACTOR = 25;

/** @type {WeakMap<object, string>} */
const identities = new WeakMap();
let identified = 0;

/** @param {string} text */
const cut = (text) => (text.length <= LONGEST_TEXT ? text : `${text.slice(0, LONGEST_TEXT)}…`);

/** @param {unknown} value */
const isData = (value) => value !== undefined && typeof value !== "function";

/** No getter is run. @param {object} object @returns {[string, unknown][]} */
function fieldsOf(object) {
  /** @type {[string, unknown][]} */
  const fields = Object.keys(object).map((name) => [name, Object.getOwnPropertyDescriptor(object, name)?.value]);
  return fields.filter(([, value]) => isData(value));
}

/** @param {any} value @returns {[string, Iterable<any>, number] | null} its kind, its items and their count */
function asContainer(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return ["list", /** @type {any} */ (value), /** @type {any} */ (value).length];
  if (value instanceof Set || value instanceof Map) return [value instanceof Set ? "set" : "map", value, value.size];
  const isLiteral = [null, Object.prototype].includes(Object.getPrototypeOf(value));
  if (isLiteral && !("val" in value)) {
    const fields = fieldsOf(value);
    return ["map", fields, fields.length];
  }
  return null;
}

class Snapshot {
  /** @param {number} most items of a container, and nodes of a variable */
  constructor(most) {
    this.most = most;
    this.budget = 0;
    /** @type {Map<string, object>} */
    this.objects = new Map();
    /** @type {Map<string, object>} */
    this.waiting = new Map();
  }

  /** @param {Iterable<[string, unknown]>} named */
  variables(named) {
    return Object.fromEntries([...named].map(([name, value]) => [name, this.variable(value)]));
  }

  /** @param {unknown} value */
  variable(value) {
    this.budget = BUDGET_FACTOR * this.most;
    this.waiting.clear();
    const written = this.written(value, 0);
    const last = this.objects.size + this.most;
    for (const [identity, object] of this.waiting) {
      if (this.objects.size === last) break;
      if (this.objects.has(identity)) continue;
      const fields = Object.fromEntries(fieldsOf(object).map(([name, field]) => [name, this.written(field, 0)]));
      this.objects.set(identity, { class: object.constructor?.name ?? "Object", fields });
    }
    return written;
  }

  /** @param {any} value @param {number} depth @returns {unknown} */
  written(value, depth) {
    if (typeof value === "string") return cut(value);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value !== "object") return { text: typeof value === "function" ? "function" : cut(String(value)) };
    const container = asContainer(value);
    if (!container) {
      const identity = identities.get(value) ?? `${++identified}`;
      identities.set(value, identity);
      this.waiting.set(identity, value);
      return { ref: identity };
    }
    const [kind, all, size] = container;
    const items = [];
    for (const item of depth < DEEPEST ? all : []) {
      if (items.length === this.most || this.budget <= 0) break;
      items.push(item);
      this.budget--;
    }
    const write = (/** @type {unknown} */ item) => this.written(item, depth + 1);
    return { [kind]: items.map((item) => (kind === "map" ? item.map(write) : write(item))), size };
  }
}

module.exports = { Snapshot, fieldsOf };
