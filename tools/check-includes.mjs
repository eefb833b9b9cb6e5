// check-includes.mjs [ROOT] fails if an include points against the table in src/CMakeLists.txt, or if
// folders include each other.
import { readFileSync } from "node:fs";
import path from "node:path";

import { cppFiles, includesOf, root } from "./lib/project.mjs";

/** @typedef {{file: string, line: number, header: string}} Include */
/** @typedef {Include & {from: string, to: string}} Crossing */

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

/**
 * @param {string[]} files
 * @param {Include[]} includes
 * @param {Map<string, Set<string>>} layers
 */
function layerProblems(files, includes, layers) {
  const strays = files
    .filter((file) => usableFrom(file, layers) === undefined)
    .map((file) => `${file}: ${folderOf(file)} is not a layer in src/CMakeLists.txt`);
  const wrongWay = includes.flatMap(({ file, line, header }) => {
    const usable = usableFrom(file, layers);
    return usable === undefined || usable.has(folderOf(header))
      ? []
      : [`${file}:${line}: includes ${header}, but may use only ${[...usable].join(", ")}`];
  });
  return [...strays, ...wrongWay];
}

/**
 * The two parts that an include joins, taken where their paths divide. A part is a folder with all
 * that is under it ("src/art/ui"), or the files that lie directly in the shared folder ("src/art/*").
 * @param {Include} include
 * @returns {Crossing}
 */
function crossingOf(include) {
  const [from, to] = [include.file, include.header].map((file) => [
    ...path.dirname(file).split("/"),
    "*",
  ]);
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return { ...include, from: from.slice(0, depth).join("/"), to: to.slice(0, depth).join("/") };
}

/**
 * The shortest chain of includes that leads from a part back to itself, if there is one.
 * @param {string} part
 * @param {Crossing[]} crossings
 */
function circleThrough(part, crossings) {
  /** @type {Map<string, Crossing[]>} */
  const chains = new Map([[part, []]]);
  for (const [reached, chain] of chains) {
    for (const crossing of crossings.filter(({ from }) => from === reached)) {
      if (crossing.to === part) {
        return [...chain, crossing];
      }
      if (!chains.has(crossing.to)) {
        chains.set(crossing.to, [...chain, crossing]);
      }
    }
  }
  return undefined;
}

/** @param {Include[]} includes */
function circleProblems(includes) {
  const crossings = includes
    .filter(({ file, header }) => path.dirname(file) !== path.dirname(header))
    .map(crossingOf);
  const problems = new Map();
  for (const part of new Set(crossings.map(({ from }) => from))) {
    const circle = circleThrough(part, crossings);
    if (circle) {
      const parts = circle.map(({ from }) => from).sort();
      const steps = circle.map(({ file, line, header }) => `\n  ${file}:${line} includes ${header}`);
      problems.set(`${parts}`, `${parts.join(" and ")} include each other:${steps.join("")}`);
    }
  }
  return [...problems.values()];
}

/** @param {string} base */
function problemsIn(base) {
  const layers = readLayers(readFileSync(path.join(base, "src/CMakeLists.txt"), "utf8"));
  const files = cppFiles(base, ["src", "include", "hosts"]);
  const includes = files.flatMap((file) =>
    includesOf(base, file, ["src", "include", "hosts", "."]).map((found) => ({ file, ...found })),
  );
  return [...layerProblems(files, includes, layers), ...circleProblems(includes)];
}

const problems = problemsIn(process.argv[2] ?? root);
problems.forEach((problem) => console.error(problem));
process.exitCode = problems.length > 0 ? 1 : 0;
