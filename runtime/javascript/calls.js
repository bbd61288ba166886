// Finding what to call in a solution, and calling it on one input.
"use strict";

const { BadAnswer, build, buildArguments, copyWriter, isLinked, write } = require("./convert.js");

/**
 * @typedef {{name: string, aliases: string[], params: {type: string}[], returns: string}} Plan
 * @typedef {{shape: string, entry: Plan, methods: Plan[], in_place: number | null, by_name_only: boolean}} Signature
 * @typedef {Map<string, any>} Own
 * @typedef {(values: any[]) => {written: string, time: bigint}} Caller
 */

const now = process.hrtime.bigint;

/** Its text says what does not fit, and is empty when nothing was found. */
class NoEntry extends Error {}

/** @param {Plan} plan */
const kindsOf = (plan) => plan.params.map((param) => param.type);

/** The kata's own spelling if it is there, else any other case of it or of an alias. @param {Plan} plan @param {string[]} names */
function named(plan, names) {
  const bare = (/** @type {string} */ name) => name.replaceAll("_", "").toLowerCase();
  const wanted = [plan.name, ...plan.aliases].map(bare);
  return names.includes(plan.name) ? plan.name : names.find((name) => name[0] !== "_" && wanted.includes(bare(name)));
}

/** @param {any} object @returns {string[]} */
function membersOf(object) {
  if (object == null || object === Object.prototype || object === Function.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))];
}

/** A function of the top level or a method of any class, as what gives it afresh. @param {Plan} plan @param {Own} own */
function findNamed(plan, own) {
  const bare = named(plan, [...own.keys()]);
  if (bare !== undefined) return () => own.get(bare);
  for (const Class of [own.get("Solution"), ...own.values()]) {
    const [method, fixed] = [Class?.prototype, Class].map((owner) => named(plan, membersOf(owner)));
    if (method !== undefined) return () => Class.prototype[method].bind(new Class());
    if (fixed !== undefined) return () => Class[fixed].bind(Class);
  }
  return undefined;
}

/** @param {Signature} signature @param {Own} own @returns {() => Function} */
function findFunction({ entry, by_name_only: byNameOnly }, own) {
  const found = findNamed(entry, own);
  if (found) return found;
  const count = kindsOf(entry).filter((kind) => kind !== "cycle-position").length;
  const fits = (/** @type {string} */ name) => !/^(main$|_?[A-Z])/.test(name) && own.get(name).length === count;
  const fitting = byNameOnly ? [] : [...own.keys()].filter(fits);
  if (fitting.length === 1) return () => own.get(fitting[0]);
  throw new NoEntry(fitting.length ? `nothing is called ${entry.name}, and any of ${fitting.join(", ")} could be meant` : "");
}

/** @param {Signature} signature @param {Own} own @returns {Caller} */
function functionCaller(signature, own) {
  const entry = findFunction(signature, own);
  const kinds = kindsOf(signature.entry);
  const { returns } = signature.entry;
  const inPlace = signature.in_place;
  return (values) => {
    const args = buildArguments(kinds, values, own);
    const writeCopy = returns === "graph" || returns === "random-list" ? copyWriter(returns, args[0]) : null;
    const start = now();
    const result = entry()(...args);
    const time = now() - start;
    const written = writeCopy ? writeCopy(result) : write(returns, result);
    return { written: inPlace === null ? written : `[${written},${write(kinds[inPlace], args[inPlace])}]`, time };
  };
}

/** @param {Signature} signature @param {Own} own @returns {Caller} */
function classCaller({ entry, methods }, own) {
  const names = [...own.keys()];
  const className = named(entry, names) ?? names.find((name) => named(methods[0], membersOf(own.get(name).prototype)));
  if (className === undefined) throw new NoEntry("");
  const Class = own.get(className);
  // A constructor may add methods, so they are looked for on the first instance.
  /** @param {object} instance @param {Plan} method */
  const resolve = (instance, method) => {
    const name = named(method, membersOf(instance));
    if (name === undefined) throw new NoEntry(`${className} has no method ${method.name}`);
    const kinds = kindsOf(method);
    return { name, kinds: kinds.some(isLinked) ? kinds : null, returns: method.returns };
  };
  /** @type {Map<string, ReturnType<typeof resolve>> | undefined} */
  let plans;
  return ([calls, lists]) => {
    const first = buildArguments(kindsOf(entry), lists[0], own);
    const start = now();
    const instance = new Class(...first);
    plans ??= new Map(methods.map((method) => [method.name, resolve(instance, method)]));
    const results = ["null"];
    for (let at = 1; at < calls.length; at++) {
      const { name, kinds, returns } = /** @type {ReturnType<typeof resolve>} */ (plans.get(calls[at]));
      const result = instance[name](...(kinds ? buildArguments(kinds, lists[at], own) : lists[at]));
      results.push(write(returns, result ?? null));
    }
    return { written: `[${results.join(",")}]`, time: now() - start };
  };
}

/** @param {Signature} signature @param {Own} own @returns {Caller} */
function roundTripCaller({ entry, methods }, own) {
  const [writer, reader] = methods.map((method, at) => {
    const found = findNamed(method, own);
    if (!found) throw new NoEntry(at === 0 ? "" : `nothing is called ${method.name}`);
    return found;
  });
  return (values) => {
    const [original, decoy] = values.map((value) => build(entry.returns, value, own));
    const start = now();
    const text = writer()(original);
    // Null is a common way to write an empty tree, and holds no more than a string does.
    if (typeof text !== "string" && text !== null) {
      throw new BadAnswer(`${methods[0].name} must return a string, not ${typeof text}`);
    }
    writer()(decoy);
    const result = reader()(text);
    const time = now() - start;
    return { written: write(entry.returns, result), time };
  };
}

/** @param {Signature} signature @param {Own} own @returns {Caller} */
function caller(signature, own) {
  const make = { class: classCaller, "round-trip": roundTripCaller }[signature.shape] ?? functionCaller;
  return make(signature, own);
}

module.exports = { caller, NoEntry };
