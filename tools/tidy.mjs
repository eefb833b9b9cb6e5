// tidy.mjs [FOLDER|FILE...] runs clang-tidy on those parts of the project, or on all of it. It skips
// whatever was clean when it last looked the same.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

import { compilationsIn } from "./lib/compilations.mjs";
import { sideBySide } from "./lib/jobs.mjs";
import { cppFiles, includesOf, root } from "./lib/project.mjs";

/**
 * A compilation, with its `inputs`: its sources and all of our files that they include.
 * @typedef {import("./lib/compilations.mjs").Compilation & {inputs: string[]}} Unit
 */

const clangTidy = "clang-tidy-19";
const workFolder = path.join(root, "build/tidy");
const cacheHome = process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
const cache = path.join(cacheHome, "rockfall", "tidy");
// These files only switch on a library's implementation, which is not ours to lint.
const thirdParty = /\/stb_\w+\.cpp$/;

/** @param {string} file */
function presetOf(file) {
  return /^(hosts|bench)\/web\//.test(file) ? "web" : "native";
}

/** @param {Unit} unit */
function isTest(unit) {
  return unit.sources[0].startsWith("tests/");
}

/** @param {import("./lib/compilations.mjs").Compilation} compilation */
function inputsOf({ sources, command }) {
  const folders = [...command.matchAll(/-I(?:"(.+?)"|(\S+))/g)].map((match) =>
    path.relative(root, match[1] ?? match[2]),
  );
  const inputs = new Set(sources);
  for (const input of inputs) {
    includesOf(root, input, folders).forEach(({ header }) => inputs.add(header));
  }
  return [...inputs];
}

/**
 * Nothing is built, so the preset is configured apart, without its precompiled headers.
 * @param {string} preset
 * @returns {Unit[]}
 */
function unitsOf(preset) {
  const folder = path.join(workFolder, preset);
  execFileSync("cmake", ["--preset", preset, "-B", folder, "-DROCKFALL_PRECOMPILE=OFF"], {
    cwd: root,
    stdio: ["ignore", "ignore", "inherit"],
  });
  return compilationsIn(folder)
    .filter(({ sources }) => presetOf(sources[0]) === preset)
    .map((compilation) => ({ ...compilation, inputs: inputsOf(compilation) }));
}

/**
 * The fewest units that cover the files: a header is checked through a source that includes it.
 * @param {string[]} files
 */
function unitsCovering(files) {
  const all = [...new Set(files.map(presetOf))].flatMap(unitsOf);
  // Sources outside tests/ get more checks, so they are preferred.
  all.sort((a, b) => Number(isTest(a)) - Number(isTest(b)));
  const chosen = all.filter((unit) => unit.sources.some((source) => files.includes(source)));
  for (const file of files) {
    const covers = (/** @type {Unit} */ unit) => unit.inputs.includes(file);
    const unit = chosen.find(covers) ?? all.find(covers);
    if (unit === undefined) {
      console.error(`${file}: not checked, since no target compiles or includes it`);
      process.exitCode = 1;
    } else if (!chosen.includes(unit)) {
      chosen.push(unit);
    }
  }
  return chosen;
}

/**
 * The files that name the unit's checks. The last inherits from any before it.
 * @param {Unit} unit
 */
function configsOf(unit) {
  return [".clang-tidy", ...(isTest(unit) ? ["tests/.clang-tidy"] : [])];
}

/**
 * The file in the cache whose presence says that the unit is clean. Its name leaves out the
 * project's location, so that clones share the cache.
 * @param {Unit} unit
 * @param {string} version
 */
function stampOf(unit, version) {
  const hash = createHash("sha256").update(version).update(unit.command.replaceAll(root, ""));
  for (const input of ["tools/tidy.mjs", ...configsOf(unit), ...unit.inputs]) {
    hash.update(`\0${input}\0`).update(readFileSync(path.join(root, input)));
  }
  return path.join(cache, hash.digest("hex"));
}

/**
 * The lines of the sources one after another, each with the place that it came from.
 *
 * Some checks, such as the static analyser and those for unused declarations, look only at the file
 * that clang-tidy is given. In a unity file they would find nothing but `#include` lines, so they are
 * given the sources' text in their place.
 * @param {string[]} sources
 */
function joinedLines(sources) {
  return sources.flatMap((source) =>
    // After an #undef, the check for duplicate includes forgets those of the sources before.
    `#undef NEXT_SOURCE\n${readFileSync(path.join(root, source), "utf8")}`
      .split("\n")
      .map((text, line) => ({ text, place: `${source}:${line}` })),
  );
}

/**
 * Prints what clang-tidy finds, at its place in the sources.
 * @param {Unit} unit
 * @returns {Promise<boolean>} Whether it is clean.
 */
function check(unit) {
  const folder = path.join(workFolder, "joined", unit.sources[0]);
  const file = path.join(folder, "joined.cpp");
  const lines = joinedLines(unit.sources);
  const command = unit.command.replace(unit.file, () => file);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, lines.map(({ text }) => text).join("\n"));
  writeFileSync(
    path.join(folder, "compile_commands.json"),
    JSON.stringify([{ directory: unit.directory, file, command }]),
  );
  const options = [
    "--quiet",
    `-p=${folder}`,
    `--config-file=${configsOf(unit).at(-1)}`,
    `--extra-arg=-iquote${path.join(root, path.dirname(unit.sources[0]))}`,
    // Warnings are the compilers' business; g++'s flags mean something else to clang.
    "--extra-arg=-w",
  ];
  return new Promise((resolve) => {
    execFile(clangTidy, [...options, file], { cwd: root, maxBuffer: Infinity }, (error, found) => {
      if (error) {
        const placed = found
          .replace(/^.*\/joined\.cpp:(\d+)/gm, (_, line) => lines[Number(line) - 1].place)
          .replace(/^ +\d* \|/gm, "    |");
        console.error(placed || error.message);
      }
      resolve(!error);
    });
  });
}

/** @param {string} name A file or a folder, as it was typed. */
function filesNamed(name) {
  const relative = path.relative(root, name);
  const isFolder = statSync(name, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? cppFiles(root, [relative]) : [relative];
}

const named = process.argv.slice(2);
const ownFolders = ["src", "include", "hosts", "tests", "bench", "examples"];
const files = named.length > 0 ? named.flatMap(filesNamed) : cppFiles(root, ownFolders);
const version = execFileSync(clangTidy, ["--version"], { encoding: "utf8" }).split("\n")[0];
const units = unitsCovering(files.filter((file) => !thirdParty.test(file)));
const due = units
  .map((unit) => ({ unit, stamp: stampOf(unit, version) }))
  .filter(({ stamp }) => !existsSync(stamp));
console.log(`clang-tidy: ${due.length} to check, ${units.length - due.length} known to be clean`);

mkdirSync(cache, { recursive: true });
await sideBySide(due, async ({ unit, stamp }) => {
  if (await check(unit)) {
    writeFileSync(stamp, "");
  } else {
    process.exitCode = 1;
  }
});
