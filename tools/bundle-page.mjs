// Puts the glue, the style, the WebAssembly module and the notices into one page.
// Usage: node bundle-page.mjs WEB_FOLDER MODULE.wasm UNPACKER.wasm OUT.html
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./lib/project.mjs";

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

/** The page is passed on alone, so it carries its licences and its rows of NOTICE.md. */
function notices() {
  const [licence, notice, fontLicence] = ["LICENSE", "NOTICE.md", "assets/OFL.txt"].map((name) =>
    readFileSync(join(root, name), "utf8"),
  );
  const works = notice
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()))
    .filter(([, , holders]) => /\bpage\b/.test(holders ?? ""))
    .map(([, work, , copyright, terms]) => `* ${work}: ${copyright}. ${terms}.\n`);
  const heading = "This page also holds these works, each with its copyright and licence:\n";
  return [licence, heading + works.join(""), fontLicence].join("\n");
}

const module = readFileSync(modulePath);
/** @type {Record<string, string>} */
const parts = {
  style: trimmed(read("page.css")),
  unpacker: readFileSync(unpackerPath).toString("base64"),
  module: execFileSync("xz", XZ_OPTIONS, { input: module }).toString("base64"),
  length: `${module.length}`,
  notices: notices(),
  script: `(() => {\n"use strict";\n${trimmed(flattened("main.js"))}})();`,
};
writeFileSync(pagePath, read("page.html").replace(/{{(\w+)}}/g, (_, name) => parts[name]));
