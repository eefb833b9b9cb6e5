// How a build compiles our sources, as its compile_commands.json tells.
import { readFileSync } from "node:fs";
import path from "node:path";

import { root } from "./project.mjs";

/**
 * One run of the compiler.
 * @typedef {object} Compilation
 * @property {string} directory Where the command runs.
 * @property {string} command
 * @property {string} file What the compiler is given: a source, or a unity file that includes some.
 * @property {string[]} sources Those sources, relative to the root.
 */

/** @param {string} file */
function sourcesOf(file) {
  if (!file.endsWith(".cxx")) {
    return [file];
  }
  return [...readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)].map(([, source]) => source);
}

/**
 * @param {string} buildFolder
 * @returns {Compilation[]}
 */
export function compilationsIn(buildFolder) {
  /** @type {{directory: string, command: string, file: string}[]} */
  const entries = JSON.parse(readFileSync(path.join(buildFolder, "compile_commands.json"), "utf8"));
  return entries.map((entry) => ({
    ...entry,
    sources: sourcesOf(entry.file).map((source) => path.relative(root, source)),
  }));
}
