// Making the call in call.json with no kata around, and printing its result.
"use strict";

const { Session } = require("node:inspector");
const path = require("node:path");
const { caller } = require("./calls.js");
const { load } = require("./load.js");

/** @typedef {{name: string, owner: string | null}} Chosen */

const FOLDER = path.dirname(__dirname);

/** Makes whichever debugger is attached stop in each of the functions. @param {Function[]} functions */
function stopIn(functions) {
  const session = new Session();
  session.connect();
  session.post("Debugger.enable");
  Reflect.set(globalThis, "kata$stops", functions);
  for (const index of functions.keys()) {
    session.post("Runtime.evaluate", { expression: `kata$stops[${index}]` }, (_error, { result }) => {
      session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
    });
  }
}

function main() {
  const { input, chosen, shown_as: shownAs, signature } = require(path.join(FOLDER, "call.json"));
  const file = path.join(FOLDER, "solution.js");
  const own = load(signature, { file, plain: path.join(__dirname, "plain.js"), shownAs: shownAs ?? file });
  /** @type {import("./entry.js").Ask} */
  const byName = (question, candidates) =>
    chosen.map((/** @type {Chosen} */ { name, owner }) =>
      candidates.findIndex((it) => it.owner === owner && (it.name === name || question === "classes")),
    );
  const call = caller(signature, own, byName);
  if (process.argv.includes("--stop")) {
    const found = (/** @type {Chosen} */ { name, owner }) =>
      owner === null ? own.get(name) : (own.get(owner).prototype?.[name] ?? own.get(owner)[name]);
    const constructor = signature.shape === "class" ? own.get(chosen[0].owner) : null;
    stopIn([constructor, ...chosen.map(found)].filter(Boolean));
  }
  console.log(call(JSON.parse(input)).written);
}

module.exports = { main };
