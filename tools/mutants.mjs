// mutants.mjs [NAME...] builds the unit tests with one fault at a time, and fails unless they notice
// each fault and let the harmless change pass.
//
// The sources are left alone. A changed copy of one is compiled as the native build compiles it, and
// is linked into a copy of the tests ahead of the library, whose own object is then never taken.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

import { compilationsIn } from "./lib/compilations.mjs";
import { sideBySide } from "./lib/jobs.mjs";
import { mutants } from "./lib/mutations.mjs";
import { root } from "./lib/project.mjs";

/** @typedef {import("./lib/mutations.mjs").Mutant} Mutant */

const build = path.join(root, "build/native");
const testTimeoutMs = 300_000;

/**
 * Runs a shell command in the build's folder, and gives what it prints.
 * @param {string} command
 */
async function inBuild(command) {
  const options = { cwd: build, maxBuffer: Infinity };
  try {
    return (await promisify(execFile)("sh", ["-c", command], options)).stdout;
  } catch (error) {
    const { stdout, stderr } = /** @type {{stdout: string, stderr: string}} */ (error);
    throw new Error(`it does not build:\n${stdout}${stderr}`, { cause: error });
  }
}

/**
 * Compiles the changed source, with the others of its unity file.
 * @param {Mutant} mutant
 * @returns {Promise<string>} The object, relative to the build's folder.
 */
async function compile(mutant) {
  const pieces = readFileSync(path.join(root, mutant.file), "utf8").split(mutant.from);
  if (pieces.length !== 2) {
    throw new Error(`${mutant.file} must hold this exactly once: ${mutant.from}`);
  }
  const original = compilationsIn(build).find(({ sources }) => sources.includes(mutant.file));
  if (original === undefined) {
    throw new Error(`${mutant.file} is not a source of the native build`);
  }
  const folder = `mutants/${mutant.name}`;
  const includes = original.sources
    .map((source) => (source === mutant.file ? "changed.cpp" : path.join(root, source)))
    .map((source) => `#include "${source}"\n`);
  mkdirSync(path.join(build, folder), { recursive: true });
  writeFileSync(path.join(build, folder, "changed.cpp"), pieces.join(mutant.to));
  writeFileSync(path.join(build, folder, "unity.cpp"), includes.join(""));
  await inBuild(original.command.replace(/ -o .*/, ` -o ${folder}/unity.o -c ${folder}/unity.cpp`));
  return `${folder}/unity.o`;
}

/**
 * Links a layer's tests with the object, and gives the program's path.
 * @param {string} object
 * @param {string} layer
 */
async function link(object, layer) {
  const original = `tests/test_${layer}`;
  const program = `${path.dirname(object)}/test_${layer}`;
  const command = await inBuild(`ninja -t commands -s ${original}`);
  await inBuild(command.replace(` -o ${original} `, ` ${object} -o ${program} `));
  return path.join(build, program);
}

/**
 * The name of the first of the program's tests that fails, if any does.
 * @param {string} program
 * @param {string} filter
 * @returns {Promise<string | undefined>}
 */
function firstFailure(program, filter) {
  const words = ["--gtest_fail_fast", "--gtest_color=no", `--gtest_filter=${filter}`];
  const options = {
    cwd: path.join(root, "tests"),
    env: { ...process.env, RC_PARAMS: "seed=1" },
    maxBuffer: Infinity,
    timeout: testTimeoutMs,
  };
  return new Promise((resolve, reject) => {
    execFile(program, words, options, (error, stdout) => {
      const failure = /^\[ {2}FAILED {2}\] ([^\s,]+)/m.exec(stdout)?.[1];
      if (error && failure === undefined) {
        const ending = error.signal ?? error.code;
        reject(new Error(`${path.basename(program)} ended (${ending}) with no test having failed`));
      } else {
        resolve(failure);
      }
    });
  });
}

/**
 * Says how the tests did their job on the mutant, or throws if they did not.
 * @param {Mutant} mutant
 */
async function judge(mutant) {
  const object = await compile(mutant);
  for (const layer of mutant.layers) {
    const failure = await firstFailure(await link(object, layer), mutant.filter ?? "*");
    if (failure && mutant.harmless) {
      throw new Error(`it changes no behaviour, yet ${failure} fails`);
    }
    if (failure) {
      return `caught by ${failure}`;
    }
  }
  if (!mutant.harmless) {
    throw new Error("no test notices it");
  }
  return "passes, as it should";
}

/** @param {Mutant[]} chosen */
async function judgeAll(chosen) {
  const programs = new Set(chosen.flatMap(({ layers }) => layers.map((layer) => `test_${layer}`)));
  await inBuild(`ninja ${[...programs].join(" ")}`);
  await sideBySide(chosen, async (mutant) => {
    try {
      console.log(`ok     ${mutant.name}: ${await judge(mutant)}`);
    } catch (error) {
      console.log(`FAILED ${mutant.name}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  });
}

const names = mutants.map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown === undefined) {
  await judgeAll(mutants.filter(({ name }) => wanted.includes(name)));
} else {
  console.error(`There is no mutant '${unknown}'; try: ${names.join(" ")}`);
  process.exitCode = 2;
}
