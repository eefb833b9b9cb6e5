import assert from "node:assert/strict";
import { test } from "node:test";

import { example, examplePath, puzzlesPath, rockfall, withMoves } from "./program.mjs";

test("solve gives each puzzle its verdict, and moves only for a win", () => {
  const { status, records } = rockfall(["solve", puzzlesPath, "--json"]);
  assert.equal(status, 0);
  assert.deepEqual(
    records.map(({ verdict }) => verdict),
    ["lost", "lost", "lost", "proven", "proven", "proven", "fast", "proven"],
  );
  for (const { verdict, moves, reason } of records) {
    assert.equal(moves === "", verdict === "lost");
    assert.equal(reason !== "", verdict === "lost");
  }
});

test("the moves win as a replay, and the cave's own replay is ignored", () => {
  const [{ moves }] = rockfall(["solve", "-", "--json"], withMoves("nonsense")).records;
  assert.equal(rockfall(["replay", "-", "--json"], withMoves(moves)).records[0].outcome, "won");
});

test("--cave picks one cave, and --nodes bounds the search", () => {
  const { records } = rockfall(["solve", puzzlesPath, "--cave", "4", "--nodes", "2", "--json"]);
  assert.equal(records.length, 1);
  assert.deepEqual([records[0].cave, records[0].verdict, records[0].reason], [4, "unknown", "budget"]);
  assert.ok(records[0].nodes <= 2);
  const { status, err } = rockfall(["solve", examplePath, "--cave", "2"]);
  assert.equal(status, 1);
  assert.match(err, /no cave 2; the file has 1 cave$/m);
});

test("a lost cave says why", () => {
  const sealed = example.replace("W...d..W", "W...d.wW");
  const { status, out } = rockfall(["solve", "-"], sealed);
  assert.equal(status, 0);
  assert.match(out, /^Cave 1 "Café": lost: the exit cannot be reached/);
  assert.equal(rockfall(["solve", "-", "--json"], sealed).records[0].reason, "exit-sealed");
});

test("a cave that is too large to search is not blamed on the budget", () => {
  const widen = (row) => row + "W".repeat(57);
  const wide = example.replace("8 4", "65 4").replace(/^W.{6}W$/gm, widen);
  assert.match(rockfall(["solve", "-"], wide).out, /unknown: .* up to 64 x 64$/m);
  assert.equal(rockfall(["solve", "-", "--json"], wide).records[0].reason, "too-large");
});

test("a broken cave is reported, and the others are still solved", () => {
  const text = example.replace("[cave]", "[cave]\nRules=chess\n[/cave]\n[cave]");
  const { status, records, err } = rockfall(["solve", "-", "--json"], text);
  assert.equal(status, 1);
  assert.match(err, /chess/);
  assert.deepEqual([records[0].cave, records[0].verdict], [2, "proven"]);
});

const classicCave = (name, row, more = "") =>
  `[cave]\nName=${name}\nSize=8 4\nDiamondsRequired=1 2\nFrameTime=120\nHatchingDelay=1\n` +
  `[map]\nWWWWWWWW\n${row}\nW..d...W\nWWWWWWWW\n[/map]\n${more}[/cave]\n`;
const open = classicCave("Open", "WP.d..XW");
const classicSet = open + classicCave("No exit", "WP.d...W") + open;

test("classic caves give the same answers for any --jobs, and a closing count", () => {
  const [one, three] = ["1", "3"].map((jobs) => rockfall(["solve", "-", "--json", "--jobs", jobs], classicSet));
  assert.equal(one.out, three.out);
  assert.deepEqual(
    one.records.map(({ verdict, moves, milliseconds, diamonds }) => [verdict, moves, milliseconds, diamonds]),
    [
      ["proven", ".5 r5", 1200, 1],
      ["lost", "", 0, 0],
      ["proven", ".5 r5", 1200, 1],
    ],
  );
  assert.equal(three.err, "3 caves: 2 proven, 0 fast, 1 lost, 0 unknown\n");
});

test("-o keeps one replay for each level, seed and goal, and they are proofs", () => {
  let text = open;
  const goals = [[], [], ["--diamonds", "2"], ["--level", "2", "--seed", "7"], ["--quickest", "--nodes", "9000"]];
  for (const goal of goals) {
    text = rockfall(["solve", "-", "-o", "-", ...goal], text).out;
  }
  assert.match(text, /Level=2\nRandomSeed=7\nRecordedWith=Rockfall solver\n/);
  const { records } = rockfall(["solve", "-", "--check-replays", "--json"], text);
  assert.ok(records.every(({ proof }) => proof));
  assert.deepEqual(
    records.map(({ diamonds }) => diamonds),
    [1, 2, 2, 1],
  );
});

test("a replay that is no proof is told which rule it breaks, and can be made into one", () => {
  const hasty = classicCave("Hasty", "WP.d..XW", "[replay]\nMovements=.5 d r5 u\n[/replay]\n");
  const [checked] = rockfall(["solve", "-", "--check-replays", "--json"], hasty).records;
  assert.deepEqual([checked.proof, checked.reason, checked.step, checked.outcome], [false, "too-close", 7, "won"]);
  assert.equal(rockfall(["solve", "-", "--from-replay", "--json"], hasty).records[0].verdict, "proven");
  const broken = rockfall(["solve", "-", "--from-replay"], hasty.replace(".5 d", "nonsense"));
  assert.equal(broken.status, 1);
  assert.match(broken.err, /nonsense/);
});

test("a goal is refused for a cave with our own rules", () => {
  const { status, err } = rockfall(["solve", examplePath, "--quickest"]);
  assert.equal(status, 1);
  assert.match(err, /only for classic caves/);
});
