// Exceptions in words, with the solution's own frames only.
"use strict";

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const { inspect } = require("node:util");
const { FILE } = require("./load.js");

const MOST_FRAMES = 8;
const FRAME = /^(?:\s+at (?:(.+) \()?)?kata_solution\.js:(\d+)(?::(\d+)\)?)?$/gm;

// TypeScript leaves a map back to what the user wrote.
const map = fs.existsSync(`${FILE}.map`) ? new SourceMap(JSON.parse(fs.readFileSync(`${FILE}.map`, "utf8"))) : null;
const shownFile = map ? "kata_solution.ts" : FILE;
const lines = fs.readFileSync(shownFile, "utf8").split("\n");

/** @param {RegExpMatchArray} frame @returns {string} */
function place([, name, line, column = "1"]) {
  const entry = map?.findEntry(Number(line) - 1, Number(column) - 1);
  const number = entry && "originalLine" in entry ? entry.originalLine + 1 : Number(line);
  const where = name && !name.includes("<anonymous>") ? `, in ${name}` : "";
  return `${shownFile}:${number}${where}\n    ${(lines[number - 1] ?? "").trim()}`.trimEnd();
}

/** @param {Error} error @returns {string} */
function advice({ message }) {
  if (message.includes("Maximum call stack")) return "The recursion never ends, or goes far deeper than 100,000.";
  const missing = /(\w+)(?:\(\.\.\.\))? is not a function/.exec(message)?.[1] ?? "";
  const isRecent = /^(groupBy|union|intersection|difference|symmetricDifference|is(Subset|Superset)Of)$/.test(missing);
  return isRecent && !("union" in Set.prototype) ? `If that is the built-in ${missing}, install Node 22 or later.` : "";
}

/** @param {unknown} error @returns {string} */
function describe(error) {
  if (!(error instanceof Error)) return `threw ${inspect(error).slice(0, 2000)}`;
  const all = [...String(error.stack).matchAll(FRAME)].map(place);
  const places = all.filter((text, at) => text !== all[at - 1]);
  const shown = [...(places.length > MOST_FRAMES ? ["…"] : []), ...places.slice(0, MOST_FRAMES).reverse()];
  return [...shown, `${error.name}: ${error.message.slice(0, 2000)}`, advice(error)].filter(Boolean).join("\n");
}

module.exports = { describe };
