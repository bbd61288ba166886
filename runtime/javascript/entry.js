// Listing what a solution defines, for kata to choose from.
"use strict";

/**
 * @typedef {Map<string, any>} Own
 * @typedef {{name: string, owner: string | null, access: string, takes: {unchecked: number | null}}} Declared
 * @typedef {(question: string, candidates: Declared[]) => number[]} Ask gives the indexes of those to call
 * @typedef {{declared: Declared, fresh: () => Function}} Candidate
 */

/** @param {string} name @param {string | null} owner @param {Function | undefined} value @returns {Declared} */
function declare(name, owner, value) {
  const isConstructor = owner === null ? /^_?[A-Z]/.test(name) : name === "constructor";
  const access = isConstructor || !value ? "by_name" : name[0] === "_" ? "private" : "public";
  return { name, owner, access, takes: { unchecked: value?.length ?? null } };
}

/** Its methods, inherited or not, and its getters, which may give one. @param {any} object @param {string} owner */
function membersOf(object, owner) {
  /** @type {Map<string, Declared>} */
  const members = new Map();
  for (let at = object; at && at !== Object.prototype && at !== Function.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of Object.getOwnPropertyNames(at)) {
      const { value, get } = Object.getOwnPropertyDescriptor(at, name) ?? {};
      if (!members.has(name) && (get || typeof value === "function")) members.set(name, declare(name, owner, value));
    }
  }
  return [...members.values()];
}

/** @param {Function} value */
const isClass = (value) => Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;

/** @param {Own} own @returns {Candidate[]} */
function candidates(own) {
  return [...own].flatMap(([owner, Class]) => [
    ...(isClass(Class) ? [] : [{ declared: declare(owner, null, Class), fresh: () => Class }]),
    ...membersOf(Class.prototype, owner).map((declared) => ({
      declared,
      fresh: () => Class.prototype[declared.name].bind(new Class()),
    })),
    ...membersOf(Class, owner).map((declared) => ({ declared, fresh: () => Class[declared.name].bind(Class) })),
  ]);
}

/** @param {string} question @param {Own} own @param {Ask} ask @returns {Candidate[]} */
function choose(question, own, ask) {
  const all = candidates(own);
  const listed = all.map(({ declared }) => declared);
  return ask(question, listed).map((index) => all[index]);
}

/** The entry, or each function of a round trip, as what gives it on a fresh instance. @param {Own} own @param {Ask} ask */
const chooseFunctions = (own, ask) => choose("functions", own, ask).map(({ fresh }) => fresh);

/** @param {Own} own @param {Ask} ask @returns {string} */
const chooseClass = (own, ask) => choose("classes", own, ask)[0].declared.owner ?? "";

/** A constructor may add methods, so it takes an instance. @param {object} instance @param {string} owner @param {Ask} ask */
function chooseMethods(instance, owner, ask) {
  const members = membersOf(instance, owner);
  return ask("functions", members).map((index) => members[index].name);
}

module.exports = { chooseClass, chooseFunctions, chooseMethods };
