// Runs clang-tidy in parallel, skipping each file that was clean when it last looked the same.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

import { cppFiles, includesOf, root } from "./lib/project.mjs";

/**
 * A source file as a preset compiles it. `inputs` are the file and all of ours that it includes.
 * @typedef {{file: string, preset: string, command: string, inputs: string[]}} Unit
 */

const clangTidy = "clang-tidy-19";
const cacheHome = process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
const cache = path.join(cacheHome, "rockfall", "tidy");
// These files only switch on a library's implementation, which is not ours to lint.
const thirdParty = /\/stb_\w+\.cpp$/;

/** @param {string} file */
function presetOf(file) {
  return /^(hosts|bench)\/web\//.test(file) ? "web" : "native";
}

/**
 * @param {string} file
 * @param {string} command
 */
function inputsOf(file, command) {
  const folders = [...command.matchAll(/-I(?:"(.+?)"|(\S+))/g)].map((match) =>
    path.relative(root, match[1] ?? match[2]),
  );
  const inputs = new Set([file]);
  for (const input of inputs) {
    includesOf(root, input, folders).forEach(({ header }) => inputs.add(header));
  }
  return [...inputs];
}

/**
 * Configures the preset first, so that its compile database knows of new files.
 * @param {string} preset
 * @returns {Unit[]}
 */
function unitsOf(preset) {
  execFileSync("cmake", ["--preset", preset], { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
  /** @type {{file: string, command: string}[]} */
  const database = JSON.parse(
    readFileSync(path.join(root, "build", preset, "compile_commands.json"), "utf8"),
  );
  return database
    .map(({ file, command }) => ({ file: path.relative(root, file), command }))
    .filter(({ file }) => presetOf(file) === preset && !file.startsWith("build/"))
    .map(({ file, command }) => ({ file, preset, command, inputs: inputsOf(file, command) }));
}

/**
 * The fewest units that cover the files: a header is checked through a source that includes it.
 * @param {string[]} files
 */
function unitsCovering(files) {
  const all = [...new Set(files.map(presetOf))].flatMap(unitsOf);
  // Sources outside tests/ get more checks, so they are preferred.
  all.sort((a, b) => Number(a.file.startsWith("tests/")) - Number(b.file.startsWith("tests/")));
  const chosen = all.filter((unit) => files.includes(unit.file));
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
 * The file in the cache whose presence says that the unit is clean. Its name leaves out the
 * project's location, so that clones share the cache.
 * @param {Unit} unit
 * @param {string} version
 */
function stampOf(unit, version) {
  const hash = createHash("sha256").update(version).update(unit.command.replaceAll(root, ""));
  const configs = [".clang-tidy", ...(unit.file.startsWith("tests/") ? ["tests/.clang-tidy"] : [])];
  for (const input of [...configs, ...unit.inputs]) {
    hash.update(`\0${input}\0`).update(readFileSync(path.join(root, input)));
  }
  return path.join(cache, hash.digest("hex"));
}

/**
 * @param {Unit} unit
 * @returns {Promise<boolean>} Whether it is clean.
 */
function check(unit) {
  // Warnings are the compilers' business; g++'s flags mean something else to clang.
  const options = ["--quiet", "-p", `build/${unit.preset}`, "--extra-arg=-w", unit.file];
  return new Promise((resolve) => {
    execFile(clangTidy, options, { cwd: root, maxBuffer: Infinity }, (error, findings) => {
      if (error) {
        console.error(findings || error.message);
      }
      resolve(!error);
    });
  });
}

const named = process.argv.slice(2).map((file) => path.relative(root, file));
const ownFolders = ["src", "include", "hosts", "tests", "bench", "examples"];
const files = named.length > 0 ? named : cppFiles(root, ownFolders);
const version = execFileSync(clangTidy, ["--version"], { encoding: "utf8" }).split("\n")[0];
const units = unitsCovering(files.filter((file) => !thirdParty.test(file)));
const queue = units
  .map((unit) => ({ unit, stamp: stampOf(unit, version) }))
  .filter(({ stamp }) => !existsSync(stamp));
console.log(`clang-tidy: ${queue.length} to check, ${units.length - queue.length} known to be clean`);

async function work() {
  for (let job = queue.shift(); job; job = queue.shift()) {
    if (await check(job.unit)) {
      writeFileSync(job.stamp, "");
    } else {
      process.exitCode = 1;
    }
  }
}

mkdirSync(cache, { recursive: true });
await Promise.all(Array.from({ length: os.availableParallelism() }, work));
