// Runs solution.js: the function at $COINLINE_ENTRY, or else all of it.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const FILE = "solution.js";
const { COINLINE_ENTRY: entry, COINLINE_METHOD: method = "", COINLINE_HOME: home = "" } = process.env;
const exit = process.exit.bind(process);
const requireAtHome = createRequire(path.join(home, FILE));

/**
 * Stands in for a module that is not installed, and for all that it holds.
 * @type {any}
 */
const missing = new Proxy(function () {}, {
  get: (_, key) => (typeof key === "symbol" ? undefined : missing),
  apply: () => missing,
});

/** The part of lodash that these problems call for. LeetCode gives it unasked, as `_`. */
const lodash = {
  clone: (/** @type {number[]} */ list) => [...list],
  sum: (/** @type {number[]} */ list) => list.reduce((a, b) => a + b, 0),
  max: (/** @type {number[]} */ list) => list.reduce((a, b) => Math.max(a, b), list[0]),
  min: (/** @type {number[]} */ list) => list.reduce((a, b) => Math.min(a, b), list[0]),
  memoize(/** @type {Function} */ compute, keyOf = (/** @type {unknown[]} */ ...args) => args[0]) {
    const cache = new Map();
    return (/** @type {unknown[]} */ ...args) => {
      const key = keyOf(...args);
      return (cache.has(key) ? cache : cache.set(key, compute(...args))).get(key);
    };
  },
};

/** @param {string} name */
function requireIfThere(name) {
  try {
    return requireAtHome(name);
  } catch {
    return name === "lodash" ? lodash : missing;
  }
}

/**
 * Wraps the source as a module is wrapped. Its first line hands out a way to
 * the entry, which then works even if a test further down throws.
 * @returns {Function}
 */
function compile() {
  const source = fs.readFileSync(FILE, "utf8");
  const head = entry ? `() => { expose(() => ${entry});` : "async () => {";
  const wrapped = `(require, module, exports, expose) => (${head}\n${source}})()`;
  return vm.runInThisContext(wrapped, { filename: FILE, lineOffset: -1 });
}

/**
 * Runs the top level, and returns a caller of the entry.
 * @param {Function} script
 * @returns {(row: unknown) => unknown}
 */
function load(script) {
  const module = { exports: {} };
  /** @type {() => any} */
  let find = () => undefined;
  /** @type {any} */
  let owner;
  let failure;
  try {
    script(requireIfThere, module, module.exports, (/** @type {() => any} */ finder) => (find = finder));
  } catch (error) {
    failure = error;
  }
  try {
    owner = find();
  } catch (error) {
    failure ??= error;
  }
  if (owner === undefined) throw failure ?? new ReferenceError(`${entry} is not defined`);
  if (method in owner) return (row) => Object.create(owner)[method](row);
  if (entry === method || owner.name === method) return (row) => owner(row);
  return (row) => new owner()[method](row);
}

/**
 * Yields the lines of a file as they come.
 * @param {number} file
 */
function* linesOf(file) {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let size; (size = fs.readSync(file, buffer)) > 0; ) {
    const lines = (rest + buffer.toString("latin1", 0, size)).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? String(error.stack) : `Error: ${String(error)}`;
}

/** @param {Function} script */
function serve(script) {
  const rows = fs.openSync(process.env.COINLINE_ROWS ?? "", "r");
  const answers = fs.openSync(process.env.COINLINE_ANSWERS ?? "", fs.constants.O_WRONLY);
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""})`);
  };
  // This loop never yields, so output that a stream had to queue would pile up.
  for (const stream of [process.stdout, process.stderr]) {
    /** @type {any} */ (stream)._handle?.setBlocking?.(true);
  }
  Object.assign(globalThis, { _: requireIfThere("lodash") });
  const solve = load(script);
  const reload = "COINLINE_RELOAD" in process.env;
  fs.writeSync(answers, "ready\n");
  for (const row of linesOf(rows)) {
    let answer;
    try {
      answer = `=${String((reload ? load(script) : solve)(JSON.parse(row)))}`;
    } catch (error) {
      answer = `!${describe(error)}`;
    }
    fs.writeSync(answers, `${answer.slice(0, 10000).replaceAll("\n", "\f")}\n`);
  }
  exit(0);
}

let script;
try {
  script = compile();
} catch (error) {
  console.error(describe(error).replace(/\n +at .*/g, ""));
  script = exit(1);
}
if (process.argv[2] === "--compile") {
  exit(0);
} else if (entry) {
  serve(script);
} else {
  script(Object.assign(requireIfThere, { main: module }), module, exports);
}
