// Puts the glue, the style and the WebAssembly module into one page.
// Usage: node bundle-page.mjs WEB_FOLDER MODULE.wasm INFLATER.wasm OUT.html
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";

const [folder, modulePath, inflaterPath, pagePath] = process.argv.slice(2);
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
  inflater: readFileSync(inflaterPath).toString("base64"),
  module: deflateRawSync(module, { level: 9 }).toString("base64"),
  length: `${module.length}`,
  script: `(() => {\n"use strict";\n${trimmed(flattened("main.js"))}})();`,
};
writeFileSync(pagePath, read("page.html").replace(/{{(\w+)}}/g, (_, name) => parts[name]));
