// check-includes.mjs [ROOT] fails if an include points against the table in src/CMakeLists.txt.
import { readFileSync } from "node:fs";
import path from "node:path";

import { cppFiles, includesOf, root } from "./lib/project.mjs";

const publicHeaders = "include/rockfall";

/**
 * For the folder of each layer, the folders that it may use, directly or through others.
 * @param {string} cmake
 * @returns {Map<string, Set<string>>}
 */
function readLayers(cmake) {
  const layers = new Map();
  for (const [, call] of cmake.matchAll(/^\s*rockfall_layer\(([^)]*)\)/gm)) {
    const words = call.trim().split(/\s+/);
    const folders = words.filter((word) => word !== "USES").map((word) => `src/${word}`);
    layers.set(folders[0], new Set(folders));
  }
  for (const usable of layers.values()) {
    for (const folder of usable) {
      layers.get(folder)?.forEach((/** @type {string} */ further) => usable.add(further));
    }
  }
  // This layer implements the public headers.
  layers.get("src/api")?.add(publicHeaders);
  return layers;
}

/** @param {string} file */
function folderOf(file) {
  return file.split("/").slice(0, 2).join("/");
}

/**
 * The folders that a file may include from, or nothing if it belongs to no known part.
 * @param {string} file
 * @param {Map<string, Set<string>>} layers
 */
function usableFrom(file, layers) {
  const folder = folderOf(file);
  if (folder === publicHeaders) {
    return new Set([publicHeaders]);
  }
  if (folder.startsWith("hosts/")) {
    // The command line is the desktop game's entry point.
    const launched = folder === "hosts/cli" ? ["hosts/desktop"] : [];
    return new Set([folder, ...launched, publicHeaders, ...layers.keys()]);
  }
  return layers.get(folder);
}

/** @param {string} base */
function problemsIn(base) {
  const layers = readLayers(readFileSync(path.join(base, "src/CMakeLists.txt"), "utf8"));
  return cppFiles(base, ["src", "include", "hosts"]).flatMap((file) => {
    const usable = usableFrom(file, layers);
    if (usable === undefined) {
      return [`${file}: ${folderOf(file)} is not a layer in src/CMakeLists.txt`];
    }
    return includesOf(base, file, ["src", "include", "hosts", "."])
      .filter(({ header }) => !usable.has(folderOf(header)))
      .map(
        ({ line, header }) =>
          `${file}:${line}: includes ${header}, but may use only ${[...usable].join(", ")}`,
      );
  });
}

const problems = problemsIn(process.argv[2] ?? root);
problems.forEach((problem) => console.error(problem));
process.exitCode = problems.length > 0 ? 1 : 0;
