// Checks the syntax of the files that it is given, and writes FILE.js for each that
// is TypeScript. Under tsx, that is what strips the types.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

/** @type {{stripTypeScriptTypes?: (source: string, options?: object) => string}} */
const { stripTypeScriptTypes } = /** @type {any} */ (require("node:module"));

/**
 * @param {string} file
 * @param {string} source
 */
function stripTypes(file, source) {
  if (stripTypeScriptTypes) {
    try {
      return stripTypeScriptTypes(source);
    } catch {
      return stripTypeScriptTypes(source, { mode: "transform", sourceMap: true }); // for enums and namespaces
    }
  }
  const hook = require.extensions[".ts"];
  if (!hook) {
    console.error("no way to strip types");
    process.exit(1);
  }
  let stripped = "";
  hook(/** @type {any} */ ({ _compile: (/** @type {string} */ code) => (stripped = code) }), fs.realpathSync(file));
  return stripped;
}

/** @param {string} source */
function check(source) {
  try {
    vm.compileFunction(source, [], { filename: "solution" });
  } catch (error) {
    if (!/\bawait\b/.test(source)) throw error;
    vm.compileFunction(`(async () => {${source}\n})`, [], { filename: "solution" });
  }
}

for (const file of process.argv.slice(2)) {
  const source = fs.readFileSync(file, "utf8");
  try {
    if (file.endsWith(".ts")) fs.writeFileSync(`${file}.js`, stripTypes(file, source));
    else check(source);
  } catch (error) {
    const { name, message, stack } = /** @type {Error} */ (error);
    const [, line = "1"] = /:(\d+)(?::\d+: ERROR|\n)/.exec(`${message}${stack}`) ?? [];
    console.error(`${file}:${line}: ${name}: ${message.replace(/^[^]*ERROR: /, "").split("\n")[0]}`);
    process.exitCode = 1;
  }
}
