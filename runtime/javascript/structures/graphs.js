// DirectedGraph and Graph.
"use strict";

/** @typedef {string | number} Key */
/** @typedef {(key: Key, value: unknown) => void} Visit */

class DirectedGraph {
  /** @type {Map<Key, {value: unknown, edges: Map<Key, number>}>} */
  #vertices = new Map();

  /** @param {Key} key */
  #edges(key) {
    return this.#vertices.get(key)?.edges ?? new Map();
  }

  /** @param {Key} key @param {unknown} value */
  addVertex(key, value) {
    this.#vertices.set(key, { value, edges: this.#edges(key) });
    return this;
  }

  /** @param {Key} key */
  hasVertex(key) {
    return this.#vertices.has(key);
  }

  /** @param {Key} key */
  getVertexValue(key) {
    return this.#vertices.get(key)?.value;
  }

  /** @param {Key} key */
  removeVertex(key) {
    this.removeEdges(key);
    return this.#vertices.delete(key);
  }

  getVerticesCount() {
    return this.#vertices.size;
  }

  /** @param {Key} key */
  getConnectedVertices(key) {
    return [...this.#edges(key).keys()];
  }

  /** @param {Key} key */
  getConnectedEdges(key) {
    return Object.fromEntries(this.#edges(key));
  }

  /** @param {Key} from @param {Key} to */
  addEdge(from, to, weight = 1) {
    for (const key of [from, to]) if (!this.hasVertex(key)) throw new Error(`addEdge: there is no vertex ${key}`);
    this.#edges(from).set(to, weight);
    return this;
  }

  /** @param {Key} from @param {Key} to */
  hasEdge(from, to) {
    return this.#edges(from).has(to);
  }

  /** @param {Key} from @param {Key} to */
  getWeight(from, to) {
    return from === to && this.hasVertex(from) ? 0 : (this.#edges(from).get(to) ?? Infinity);
  }

  /** @param {Key} from @param {Key} to */
  removeEdge(from, to) {
    return this.#edges(from).delete(to);
  }

  /** @param {Key} key */
  removeEdges(key) {
    const before = this.getEdgesCount();
    this.#edges(key).clear();
    for (const { edges } of this.#vertices.values()) edges.delete(key);
    return before - this.getEdgesCount();
  }

  getEdgesCount() {
    return [...this.#vertices.values()].reduce((count, { edges }) => count + edges.size, 0);
  }

  /** @param {Key} start @param {Visit} visit @param {() => boolean} [shouldStop] */
  traverseDfs(start, visit, shouldStop) {
    const seen = new Set();
    /** @param {Key} key */
    const walk = (key) => {
      if (seen.has(key) || !this.hasVertex(key) || shouldStop?.()) return;
      seen.add(key);
      visit(key, this.getVertexValue(key));
      for (const next of this.#edges(key).keys()) walk(next);
    };
    walk(start);
  }

  /** @param {Key} start @param {Visit} visit @param {() => boolean} [shouldStop] */
  traverseBfs(start, visit, shouldStop) {
    const reached = new Set(this.hasVertex(start) ? [start] : []);
    for (const key of reached) {
      if (shouldStop?.()) return;
      visit(key, this.getVertexValue(key));
      for (const next of this.#edges(key).keys()) reached.add(next);
    }
  }

  clear() {
    this.#vertices.clear();
  }
}

class Graph extends DirectedGraph {
  /** @param {Key} from @param {Key} to @param {number} [weight] */
  addEdge(from, to, weight) {
    super.addEdge(from, to, weight);
    return super.addEdge(to, from, weight);
  }

  /** @param {Key} from @param {Key} to */
  removeEdge(from, to) {
    super.removeEdge(to, from);
    return super.removeEdge(from, to);
  }

  getEdgesCount() {
    return super.getEdgesCount() / 2;
  }
}

module.exports = { DirectedGraph, Graph };
