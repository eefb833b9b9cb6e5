// What is past a limit is refused by name, within 256 MB of memory.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { example, program } from "./program.mjs";

const drawing = (line) => `[cave]\n[objects]\n${line}\n[/objects]\n[/cave]\n`;

// A well-formed code whose text claims to go on for 4 GB.
const ENDLESS_CODE = "RFcave100MDaZBd008W6wVL64NzznqaSA0000";

// Each has the exit status. It is 0 where only one cave is refused, which is a verdict.
const CASES = [
  ["a file", ["check", "-"], example + ";\n".repeat(17_000_000), 1, /32 MB/],
  ["an endless file", ["check", "/dev/zero"], "", 1, /32 MB/],
  ["the caves in a file", ["check", "-"], "[cave]\n[/cave]\n".repeat(10_001), 1, /10,000/],
  ["the lines in a file", ["check", "-"], ";\n".repeat(2_000_001), 1, /2,000,000/],
  ["the sections in a file", ["check", "-"], "[a]\n[/a]\n".repeat(200_001), 1, /200,000/],
  ["a cave", ["check", "-"], example.replace("Size=8 4", "Size=257 2000000000"), 1, /256 x 256/],
  ["a replay", ["replay", "-"], example.replace(".11 d", ".999999999999 d"), 1, /1,000,000/],
  ["a cave's number", ["generate", "--mode", "dash", "--cave", "2147483648"], "", 2, /2,147,483,647/],
  ["a link", ["check", "-"], `RFcave1${"z".repeat(70_000)}`, 1, /64 KB/],
  ["what a link unpacks to", ["check", ENDLESS_CODE], "", 1, /1 MB/],
  ["a coordinate", ["check", "-"], drawing("FillRect=0 0 2000000000 2000000000 WALL"), 0, /10,000/],
  ["a drawing's area", ["check", "-"], drawing("FillRect=0 0 9999 9999 WALL"), 0, /4,000,000/],
];

for (const [name, words, input, expected, limit] of CASES) {
  test(`the limit on ${name} is named`, () => {
    const capped = ["-c", 'ulimit -v 262144; exec "$@"', "-", program, ...words];
    const { status, stdout, stderr } = spawnSync("bash", capped, { input, encoding: "utf8" });
    assert.equal(status, expected);
    assert.match(stdout + stderr, limit);
  });
}

test("many games under one long [mapcodes] fit in the same memory", () => {
  const games = "[game]\n[cave]\nSize=5 5\n[/cave]\n[/game]\n".repeat(2000);
  const input = `[mapcodes]\n${"a\n".repeat(16_000)}[/mapcodes]\n${games}`;
  const capped = ["-c", 'ulimit -v 262144; exec "$@" >/dev/null', "-", program, "check", "-"];
  assert.equal(spawnSync("bash", capped, { input }).status, 0);
});
