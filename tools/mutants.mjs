// mutants.mjs [NAME...] puts faults into a copy of the source, one at a time, and fails unless the
// tests notice each of them and let the harmless change pass.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

import { mutants } from "./lib/mutations.mjs";
import { root } from "./lib/project.mjs";

/** @typedef {import("./lib/mutations.mjs").Mutant} Mutant */

const notSource = new Set([".git", ".cache", "build", "dist", "node_modules"]);
const testTimeoutMs = 300_000;

/**
 * @param {string} copy
 * @param {string[]} options
 */
function cmake(copy, options) {
  const { status, stdout, stderr, error } = spawnSync("cmake", options, {
    cwd: copy,
    encoding: "utf8",
  });
  if (status !== 0) {
    throw new Error(`it does not build:\n${error ?? stdout + stderr}`);
  }
}

/**
 * The name of the first of a layer's tests that fails, if any does.
 * @param {string} copy
 * @param {string} layer
 * @param {string} filter
 */
function firstFailure(copy, layer, filter) {
  cmake(copy, ["--build", "--preset", "native", "--target", `test_${layer}`]);
  const { status, signal, stdout } = spawnSync(
    path.join(copy, "build/native/tests", `test_${layer}`),
    ["--gtest_fail_fast", "--gtest_color=no", `--gtest_filter=${filter}`],
    {
      cwd: path.join(copy, "tests"),
      env: { ...process.env, RC_PARAMS: "seed=1" },
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: testTimeoutMs,
    },
  );
  const failure = /^\[ {2}FAILED {2}\] ([^\s,]+)/m.exec(stdout)?.[1];
  if (status !== 0 && failure === undefined) {
    throw new Error(`test_${layer} ended (${signal ?? status}) with no test having failed`);
  }
  return failure;
}

/**
 * Says how the tests did their job on the mutant, or throws if they did not.
 * @param {string} copy
 * @param {Mutant} mutant
 */
function judge(copy, mutant) {
  const file = path.join(copy, mutant.file);
  const original = readFileSync(file, "utf8");
  const pieces = original.split(mutant.from);
  if (pieces.length !== 2) {
    throw new Error(`${mutant.file} must hold this exactly once: ${mutant.from}`);
  }
  writeFileSync(file, pieces.join(mutant.to));
  try {
    for (const layer of mutant.layers) {
      const failure = firstFailure(copy, layer, mutant.filter ?? "*");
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
  } finally {
    writeFileSync(file, original);
  }
}

/** @param {Mutant[]} chosen */
function judgeAll(chosen) {
  // Laid out like the original, so that ccache already holds its objects.
  const copy = mkdtempSync(path.join(os.tmpdir(), "rockfall-mutants-"));
  try {
    for (const entry of readdirSync(root).filter((name) => !notSource.has(name))) {
      cpSync(path.join(root, entry), path.join(copy, entry), { recursive: true });
    }
    cmake(copy, ["--preset", "native"]);
    for (const mutant of chosen) {
      try {
        console.log(`ok     ${mutant.name}: ${judge(copy, mutant)}`);
      } catch (error) {
        console.log(`FAILED ${mutant.name}: ${error instanceof Error ? error.message : error}`);
        process.exitCode = 1;
      }
    }
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const names = mutants.map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown === undefined) {
  judgeAll(mutants.filter(({ name }) => wanted.includes(name)));
} else {
  console.error(`There is no mutant '${unknown}'; try: ${names.join(" ")}`);
  process.exitCode = 2;
}
