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

test("replay names the elements that its map shows alike", () => {
  const objects = "[objects]\nPoint=1 1 DOOR2\nPoint=2 1 LAVA\n[/objects]\n";
  const file = `[cave]\nSize=5 3\n${objects}[replay]\nMovements=.\n[/replay]\n[/cave]\n`;
  const [{ map, others }] = rockfall(["replay", "--json", "-"], file).records;
  assert.equal(map[1], "W__.W");
  assert.deepEqual(others, [
    { x: 1, y: 1, element: "DOOR2" },
    { x: 2, y: 1, element: "LAVA" },
  ]);
});

test("a bare classic cave has warnings, and is lost", () => {
  const bare = "[cave]\n[/cave]\n";
  const [verdict] = rockfall(["check", "--json", "-"], bare).records;
  assert.equal(verdict.playable, true);
  assert.match(verdict.problems.join(), /no entrance.*no exit/);
  const [answer] = rockfall(["solve", "--json", "-"], bare).records;
  assert.deepEqual([answer.verdict, answer.reason], ["lost", "ended"]);
});

const LEVELS = "[cave]\nSize=8 6\nRandSeed=1 2 -1 4 5\nRandomFill=BOULDER 128\n[/cave]\n";
// The same cave with no run, shared at level 3 with seed 7.
const LEVEL_3_CODE =
  "RFcave101jOPwlm008WFDQX7SrEsquiv4evVvBWwDTvzQ4W9IGIEwxxQMJ3ifPC1jlSK3SBqx62go0IZTXlaD3s1PpM8P4RyGR8BcoATKKyZOvAEOFMhwht8ZR";
const LEVEL_3 = ["--level", "3", "--seed", "7"];

test("a picture is at the level and seed of the options, the replay or the link", () => {
  const picture = (text, ...more) =>
    rockfall(["render", "-", "--cell", "4", "-o", "-", ...more], text).bytes;
  const chosen = picture(LEVELS, ...LEVEL_3);
  const replay = "[replay]\nLevel=3\nRandomSeed=7\nMovements=.\n[/replay]\n[/cave]";
  assert.ok(!picture(LEVELS).equals(chosen));
  assert.ok(!picture(LEVELS, "--level", "3").equals(chosen));
  assert.ok(picture(LEVELS.replace("[/cave]", replay)).equals(chosen));
  assert.ok(picture(LEVEL_3_CODE).equals(chosen));
});

test("a link is traced at its own level and seed", () => {
  const { status, out } = rockfall(["trace", LEVEL_3_CODE]);
  assert.equal(status, 0);
  assert.equal(out, rockfall(["trace", "-", ...LEVEL_3], LEVELS).out);
});
