// Exceptions in words, with the solution's own frames only.
"use strict";

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const { inspect } = require("node:util");
const { FILE } = require("./load.js");

const { stringify } = JSON;
const CALL = /^\s+at (?:(.+) \()?kata_solution\.js:(\d+):(\d+)\)?$/gm;
// A syntax error starts with its line's number, the line, and carets under the place.
const UNPARSED = /^kata_solution\.js:(\d+)\n.*\n([ \t]*)\^*$/m;
// Node underlines nothing beyond this.
const LAST_UNDERLINED = 1020;

// TypeScript leaves a map back to what the user wrote.
const map = fs.existsSync(`${FILE}.map`) ? new SourceMap(JSON.parse(fs.readFileSync(`${FILE}.map`, "utf8"))) : null;

/** @param {number} line @param {number | null} before how many code units of the line @param {string} [name] */
function frame(line, before, name) {
  const entry = map?.findEntry(line - 1, before ?? 0);
  const [ownLine, utf16] = entry && "originalLine" in entry ? [entry.originalLine + 1, entry.originalColumn] : [line, before];
  return { line: ownLine, column: before === null ? null : { utf16 }, function: name?.includes("<anonymous>") ? null : name };
}

/** @param {string} stack */
function frames(stack) {
  const [, line, gap] = UNPARSED.exec(stack) ?? [];
  if (line) return [frame(Number(line), gap.length < LAST_UNDERLINED ? gap.length : null)];
  return [...stack.matchAll(CALL)].map(([, name, line, column]) => frame(Number(line), Number(column) - 1, name));
}

/** @param {Error} error @returns {string} */
function advice({ message }) {
  if (message.includes("Maximum call stack")) return "The recursion never ends, or goes far deeper than 100,000.";
  const missing = /(\w+)(?:\(\.\.\.\))? is not a function/.exec(message)?.[1] ?? "";
  const isRecent = /^(groupBy|union|intersection|difference|symmetricDifference|is(Subset|Superset)Of)$/.test(missing);
  return isRecent && !("union" in Set.prototype) ? `If that is the built-in ${missing}, install Node 22 or later.` : "";
}

/** @param {unknown} error @returns {string} its frames, then its words */
function describe(error) {
  if (!(error instanceof Error)) return `[] ${stringify(`threw ${inspect(error).slice(0, 2000)}`)}`;
  const words = [`${error.name}: ${error.message.slice(0, 2000)}`, advice(error)].filter(Boolean).join("\n");
  return `${stringify(frames(String(error.stack)))} ${stringify(words)}`;
}

module.exports = { describe, frame };
