import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { rockfall } from "./program.mjs";

const read = (name) =>
  readFileSync(new URL(`../data/classic/mixed/${name}`, import.meta.url), "utf8");
const caves = read("mixed.bd");
const [, cave, level, seed, moves, startHash, , frames, finalHash] = read("mixed.tsv")
  .split("\n")[4]
  .split("\t");

test("trace prints the recorded hashes", () => {
  const game = ["--cave", cave, "--level", level, "--seed", seed, "--moves", moves];
  const { records } = rockfall(["trace", "--json", "-", ...game], caves);
  assert.deepEqual(records[0], { frame: 0, hash: startHash });
  assert.deepEqual(records.at(-1), { frame: Number(frames), hash: finalHash });
});

test("replay plays a classic cave at its replay's level and seed", () => {
  const replay = `[replay]\nLevel=${level}\nRandomSeed=${seed}\nMovements=${moves}\n[/replay]\n`;
  let position = 0;
  const file = caves.replace(/\[\/cave]/g, (tag) =>
    ++position === Number(cave) ? replay + tag : tag,
  );
  assert.equal(rockfall(["replay", "--json", "-"], file).records[0].hash, finalHash);
});

test("a bare classic cave has warnings, and no solver", () => {
  const bare = "[cave]\n[/cave]\n";
  const [verdict] = rockfall(["check", "--json", "-"], bare).records;
  assert.equal(verdict.playable, true);
  assert.match(verdict.problems.join(), /no entrance.*no exit/);
  assert.equal(rockfall(["solve", "--json", "-"], bare).records[0].verdict, "unknown");
});
