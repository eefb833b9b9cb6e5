import assert from "node:assert/strict";
import { test } from "node:test";

import { example, examplePath, puzzlesPath, rockfall } from "./program.mjs";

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
  const withMoves = (moves) => example.replace(/Movements=.*/, `Movements=${moves}`);
  const [{ moves }] = rockfall(["solve", "-", "--json"], withMoves("nonsense")).records;
  assert.equal(rockfall(["replay", "-", "--json"], withMoves(moves)).records[0].outcome, "won");
});

test("--cave picks one cave, and --nodes bounds the search", () => {
  const { records } = rockfall(["solve", puzzlesPath, "--cave", "4", "--nodes", "2", "--json"]);
  assert.equal(records.length, 1);
  assert.deepEqual([records[0].cave, records[0].verdict], [4, "unknown"]);
  assert.ok(records[0].nodes <= 2);
  const { status, err } = rockfall(["solve", examplePath, "--cave", "2"]);
  assert.equal(status, 1);
  assert.match(err, /no cave 2; the file has 1 cave$/m);
});

test("a lost cave says why", () => {
  const { status, out } = rockfall(["solve", "-"], example.replace("W...d..W", "W...d.wW"));
  assert.equal(status, 0);
  assert.match(out, /^Cave 1 "Café": lost: the exit cannot be reached/);
});

test("a broken cave is reported, and the others are still solved", () => {
  const text = example.replace("[cave]", "[cave]\nRules=chess\n[/cave]\n[cave]");
  const { status, records, err } = rockfall(["solve", "-", "--json"], text);
  assert.equal(status, 1);
  assert.match(err, /chess/);
  assert.deepEqual([records[0].cave, records[0].verdict], [2, "proven"]);
});
