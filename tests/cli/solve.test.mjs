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
