// Runs main.js on a thread with a deep stack, for where the main thread cannot be given one.
"use strict";

const { Worker } = require("node:worker_threads");

const worker = new Worker(require.resolve("./main.js"), { resourceLimits: { stackSizeMb: 62 } });
worker.on("exit", (status) => process.exit(status));
