// Running a solution's top level among LeetCode's ambient names, and finding what it defined.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { isOwnFunction, provideLibraries } = require("./libraries.js");
const nodes = require("./nodes.js");

const FILE = "kata_solution.js";

class Unparsable extends Error {}

/**
 * @typedef {{file: string, plain: string, shownAs: string}} Files as it was written, without its module
 *   syntax, and what stack traces call it
 */

/** @param {string} source @param {Files} files @returns {Function} */
function compile(source, { plain, shownAs }) {
  /** @param {string} body */
  const attempt = (body) => vm.compileFunction(body, [], { filename: shownAs });
  const lookUp = "\n;return (kata$name) => eval(kata$name);";
  try {
    return attempt(source + lookUp);
  } catch {
    const script = fs.readFileSync(plain, "utf8");
    try {
      // Alone first, so that an error does not speak of the added line.
      attempt(script);
      return attempt(script + lookUp);
    } catch (cause) {
      throw new Unparsable("", { cause });
    }
  }
}

/**
 * @param {import("./calls.js").Signature} signature
 * @param {Files} files
 * @returns {Map<string, any>} the solution's own functions and classes, by name
 */
function load(signature, files = { file: FILE, plain: "kata_plain.js", shownAs: FILE }) {
  const source = fs.readFileSync(files.file, "utf8");
  const body = compile(source, files);
  const Node = signature.entry.returns === "random-list" ? nodes.RandomNode : nodes.GraphNode;
  /** @type {{exports: any}} */
  const ownModule = { exports: {} };
  const ambient = { ListNode: nodes.ListNode, TreeNode: nodes.TreeNode, Node, _Node: Node };
  const ownRequire = provideLibraries(source, ambient);
  Object.assign(globalThis, ambient, { require: ownRequire, module: ownModule, exports: ownModule.exports });

  const before = new Set(Object.keys(globalThis));
  const lookUp = body.call(globalThis);
  const declared = [...source.matchAll(/(?:\b(?:function|class|var|let|const)\b[\s*]*|,\s*(?=[\w$]+\s*=))([\w$]+)/g)];
  const assigned = Object.keys(globalThis).filter((name) => !before.has(name));
  const found = new Map();
  for (const name of new Set([...declared.map((match) => match[1]), ...assigned])) {
    try {
      const value = lookUp(name);
      const global = Object.getOwnPropertyDescriptor(globalThis, name);
      if (assigned.includes(name) || global === undefined || value !== Reflect.get(globalThis, name)) found.set(name, value);
    } catch {
      // The name is not one of the top level.
    }
  }
  const { exports } = ownModule;
  const exported = typeof exports === "function" ? [[exports.name, exports]] : Object.entries(exports ?? {});
  const known = new Set(found.values());
  for (const [name, value] of exported) {
    if (!found.has(name) && (!known.has(value) || name === signature.entry.name)) found.set(name, value);
  }
  nodes.makePrintable(found);
  return new Map([...found].filter(([, value]) => isOwnFunction(value)));
}

module.exports = { load, Unparsable, FILE };
