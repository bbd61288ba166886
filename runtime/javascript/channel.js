// The two channels to kata.
"use strict";

const fs = require("node:fs");

const RESULTS = fs.openSync(process.env.KATA_RESULTS ?? "", fs.constants.O_WRONLY);
const INPUTS = fs.openSync(process.env.KATA_INPUTS ?? "", fs.constants.O_RDONLY);
const REPLY = "chosen ";
// Taken now, since a solution may replace any global.
const { parse, stringify } = JSON;

/** @param {number} descriptor @param {Buffer} bytes */
function writeAll(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(descriptor, bytes, sent);
}

/** @param {string} record */
function send(record) {
  const line = `${record}\n`;
  const sent = fs.writeSync(RESULTS, line);
  if (sent < Buffer.byteLength(line)) writeAll(RESULTS, Buffer.from(line).subarray(sent));
}

/** @returns {Generator<string, undefined>} */
function* readLines() {
  /** @type {Buffer[]} */
  let parts = [];
  for (;;) {
    const buffer = Buffer.allocUnsafe(1 << 16);
    const chunk = buffer.subarray(0, fs.readSync(INPUTS, buffer));
    if (chunk.length === 0) return;
    const end = chunk.lastIndexOf(10);
    if (end >= 0) {
      yield* Buffer.concat([...parts, chunk.subarray(0, end)]).toString().split("\n");
      parts = [];
    }
    parts.push(chunk.subarray(end + 1));
  }
}

const lines = readLines();
/** Inputs that came before a reply. @type {string[]} */
const waiting = [];

/** @returns {string | undefined} */
const nextInput = () => waiting.shift() ?? lines.next().value;

/** @param {string} question @param {object[]} candidates @returns {number[]} the indexes that kata chooses */
function ask(question, candidates) {
  send(`${question} ${stringify(candidates)}`);
  for (let line; (line = lines.next().value) !== undefined; waiting.push(line)) {
    if (line.startsWith(REPLY)) return parse(line.slice(REPLY.length));
  }
  return process.exit(0);
}

module.exports = { ask, nextInput, send, writeAll };
