import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, examplePath, puzzlesPath, rockfall, scratchFolder, withMoves } from "./program.mjs";

const broken = example.replace("WP.r", "WP?r");

test("replay says how the example ends", () => {
  const { status, records } = rockfall(["replay", "--json", examplePath]);
  assert.equal(status, 0);
  const [{ cave, outcome, steps, diamonds, map, hash }] = records;
  assert.deepEqual([cave, outcome, steps, diamonds], [1, "won", 87, 1]);
  assert.equal(map.length, 4);
  assert.match(hash, /^[0-9a-f]{16}$/);
  assert.match(rockfall(["replay", examplePath]).out, /^Cave 1 "Café", replay 1: won after 87 steps/);
});

test("every replay of the puzzles wins", () => {
  const { records } = rockfall(["replay", "--json", puzzlesPath]);
  assert.deepEqual(
    records.map(({ cave, outcome }) => [cave, outcome]),
    [4, 5, 6, 7, 8].map((cave) => [cave, "won"]),
  );
});

test("a replay that does not win is a verdict, not an error", () => {
  for (const expected of [
    { moves: ".5", outcome: "playing", steps: 5 },
    { moves: ". k .9", outcome: "dead", steps: 2 },
    { moves: ".5000", outcome: "timeout", steps: 1800 },
  ]) {
    const { status, records } = rockfall(["replay", "--json", "-"], withMoves(expected.moves));
    assert.equal(status, 0);
    assert.deepEqual([records[0].outcome, records[0].steps], [expected.outcome, expected.steps]);
  }
});

test("a broken cave is named by file and line, and the next still plays", (context) => {
  const path = join(scratchFolder(context), "mes cavés.bd");
  writeFileSync(path, broken + example);
  const { status, records, err } = rockfall(["replay", "--json", path]);
  assert.equal(status, 1);
  assert.ok(err.startsWith(`rockfall: ${path}:14: found "?" in column 3`), err);
  assert.deepEqual([records.length, records[0].cave], [1, 2]);
});

test("replay says so when there is nothing to play", () => {
  const { status, err } = rockfall(["replay", "-"], example.replaceAll("replay]", "notes]"));
  assert.equal(status, 0);
  assert.match(err, /no cave has a \[replay\]/);
});

test("check gives a verdict on each cave", () => {
  const classic = example.replace("Rules=dash\n", "Gravitation=UpLeft\n");
  const file = example + broken + example.replace("X", "w") + classic + withMoves("up");
  const { status, records } = rockfall(["check", "--json", "-"], file);
  assert.equal(status, 0);
  assert.deepEqual(records[0], { cave: 1, name: "Café", playable: true, problems: [] });
  assert.deepEqual(
    records.map(({ playable }) => playable),
    [true, false, true, false, true],
  );
  [/^standard input:37: /, /no exit/, /gravity is diagonal/, /the move "up"/].forEach((cause, index) =>
    assert.match(records[index + 1].problems[0], cause),
  );
});

test("check names what was ignored, and the cave is still playable", () => {
  const file = example.replace("Size", "TargetFps=7.5\nSize");
  const { status, records } = rockfall(["check", "--json", "-"], file);
  assert.deepEqual([status, records[0].playable, records[0].problems.length], [0, true, 1]);
  assert.match(records[0].problems[0], /^standard input:8: ignored "TargetFps=7.5"/);
});

test("a file that is cut in its second cave still plays its first", () => {
  const { status, records } = rockfall(["check", "--json", "-"], example + example.slice(0, 120));
  assert.deepEqual([status, ...records.map(({ playable }) => playable)], [0, true, false]);
  assert.match(records[1].problems[0], /ends too soon/);
});

test("replay gives the score that playing gives, and says what the file claims", () => {
  const { out } = rockfall(["replay", "-"], withMoves(".5\nScore=999\nComment=Assisted"));
  assert.match(out, /score 0 \(the file says 999\), with help\n/);
});

test("a name that is not UTF-8 still gives JSON", () => {
  const { records } = rockfall(["check", "--json", "-"], Buffer.from(example, "latin1"));
  assert.equal(records[0].name, "Café");
});

test("a file that cannot be read exits with 1 and names the cause", (context) => {
  const folder = scratchFolder(context);
  for (const [path, input, cause] of [
    [join(folder, "none.bd"), "", /none\.bd: cannot open it/],
    [folder, "", /cannot read it/],
    ["-", "", /found no cave/],
    ["-", example.slice(0, 120), /ends too soon/],
    ["-", example.replace("8 4", "300 4"), /limit of 256 x 256/],
    ["-", Buffer.alloc(33 * 1024 * 1024, " "), /limit of 32 MB/],
  ]) {
    const { status, out, err } = rockfall(["check", path], input);
    assert.deepEqual({ status, out }, { status: 1, out: "" });
    assert.match(err, cause);
  }
});
