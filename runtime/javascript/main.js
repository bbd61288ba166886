// Loading the solution and answering each input.
"use strict";

const fs = require("node:fs");
const { caller, NoEntry } = require("./calls.js");
const { BadAnswer } = require("./convert.js");
const { load, Unparsable } = require("./load.js");

const RESULTS = 3;
const INPUTS = 4;
// Taken now, since a solution may replace any global.
const { parse, stringify } = JSON;
const exit = process.exit.bind(process);

/** @param {number} descriptor @param {Buffer} bytes */
function writeAll(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(descriptor, bytes, sent);
}

/** @param {string} record */
const send = (record) => writeAll(RESULTS, Buffer.from(`${record}\n`));

/**
 * Node's own stream leaves what a full pipe refuses to the event loop, which never gets a turn here.
 * @param {"stdout" | "stderr"} name @param {number} descriptor
 */
function printAtOnce(name, descriptor) {
  /** @type {import("node:stream").Writable | undefined} */
  let stream;
  /** @param {Buffer} bytes @param {string} _encoding @param {() => void} done */
  const write = (bytes, _encoding, done) => {
    writeAll(descriptor, bytes);
    done();
  };
  Object.defineProperty(process, name, { get: () => (stream ??= new (require("node:stream").Writable)({ write })) });
}

/** @returns {Generator<string>} */
function* inputs() {
  /** @type {Buffer[]} */
  let parts = [];
  for (;;) {
    const buffer = Buffer.allocUnsafe(1 << 16);
    let chunk = buffer.subarray(0, fs.readSync(INPUTS, buffer));
    if (chunk.length === 0) return;
    for (let end; (end = chunk.indexOf(10)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
    }
    parts.push(chunk);
  }
}

/** @param {unknown} error @returns {string} */
function fault(error) {
  if (error instanceof BadAnswer) return `bad ${stringify(error.message)}`;
  if (error instanceof NoEntry) return `entry ${stringify(error.message)}`;
  const { describe } = require("./errors.js");
  if (error instanceof Unparsable) return `compile ${stringify(describe(error.cause))}`;
  const isMemory = error instanceof RangeError && /allocation failed/.test(error.message);
  return `${isMemory ? "memory" : "error"} ${stringify(describe(error))}`;
}

function serve() {
  Error.stackTraceLimit = 50;
  printAtOnce("stdout", 1);
  printAtOnce("stderr", 2);
  const signature = parse(fs.readFileSync("plan.json", "utf8"));
  let call;
  try {
    call = caller(signature, load(signature));
  } catch (error) {
    send(fault(error));
    return;
  }
  send("ready");
  for (const line of inputs()) {
    let record;
    try {
      const { written, time } = call(parse(line));
      record = `ok ${time} ${written}`;
    } catch (error) {
      record = fault(error);
    }
    send(record);
  }
}

serve();
exit(0);
