// Puts the glue, the style and the WebAssembly module into one page.
// Usage: node bundle-page.mjs WEB_FOLDER MODULE.wasm UNPACKER.wasm OUT.html
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, modulePath, unpackerPath, pagePath] = process.argv.slice(2);
const XZ_OPTIONS = ["--format=lzma", "--lzma1=preset=9e,dict=4MiB,pb=0"];
const IMPORT = /^import .* from "\.\/(.*)";\n/gm;

/** @param {string} name */
function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

/**
 * A module's text after that of everything it imports. All of it shares one scope, so a name that
 * two modules both declare is a syntax error.
 * @param {string} name
 * @param {Set<string>} seen
 * @returns {string}
 */
function flattened(name, seen = new Set()) {
  if (seen.has(name)) {
    return "";
  }
  seen.add(name);
  const text = read(name);
  const imported = [...text.matchAll(IMPORT)].map(([, other]) => flattened(other, seen));
  return imported.join("") + text.replace(IMPORT, "").replace(/^export /gm, "");
}

/**
 * Drops comments that start a line, indentation and blank lines.
 * @param {string} text
 */
function trimmed(text) {
  return text.replace(/^ *(\/\*[^]*?\*\/|\/\/.*)/gm, "").replace(/^\s+/gm, "");
}

const module = readFileSync(modulePath);
/** @type {Record<string, string>} */
const parts = {
  style: trimmed(read("page.css")),
  unpacker: readFileSync(unpackerPath).toString("base64"),
  module: execFileSync("xz", XZ_OPTIONS, { input: module }).toString("base64"),
  length: `${module.length}`,
  script: `(() => {\n"use strict";\n${trimmed(flattened("main.js"))}})();`,
};
writeFileSync(pagePath, read("page.html").replace(/{{(\w+)}}/g, (_, name) => parts[name]));
