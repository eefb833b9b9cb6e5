import assert from "node:assert/strict";
import { test } from "node:test";

import { rockfall } from "./program.mjs";

test("bench gives a figure for ticks, caves and hints", () => {
  const { status, records } = rockfall(["bench", "--samples", "3", "--json"]);
  assert.equal(status, 0);
  const figures = new Map(records.map(({ name, value }) => [name, value]));
  const caves = ["cave/dash/p50", "cave/puzzle/p99"];
  for (const name of ["tick/fast/20x18", "tick/plain/40x22", ...caves, "hint/rockfall/p99"]) {
    assert.ok(figures.get(name) > 0, name);
  }
  const verdicts = ["proven", "fast", "lost", "unknown"];
  assert.equal(
    verdicts.reduce((sum, verdict) => sum + figures.get(`hint/dash/${verdict}`), 0),
    3,
  );
});

test("bench plays the classic caves of the usual size", () => {
  const caves = ["", "Size=20 12", ""].map((size) => `[cave]\n${size}\n[/cave]\n`).join("");
  const { records } = rockfall(["bench", "--classic", "-", "--frames", "50", "--json"], caves);
  const figures = new Map(records.map(({ name, value }) => [name, value]));
  assert.equal(figures.get("classic/caves"), 2);
  assert.ok(figures.get("classic/frames") > 0);
  assert.deepEqual(
    records.map(({ unit }) => unit),
    ["count", "per-second"],
  );
});

test("bench refuses to take no samples", () => {
  const { status, err } = rockfall(["bench", "--samples", "0"]);
  assert.equal(status, 2);
  assert.match(err, /--samples/);
});

test("bench times hints and searches in classic caves", () => {
  const map = "[map]\nWWWWWWW\nWP.d.XW\nWWWWWWW\n[/map]";
  const cave = `[cave]\nDiamondsRequired=1\n${map}\n[replay]\nMovements=.25 r4\n[/replay]\n[/cave]\n`;
  const figure = (words, wanted) =>
    rockfall(["bench", ...words, "--json"], cave).records.find(({ name }) => name === wanted).value;
  assert.equal(figure(["--hints", "-", "--samples", "4"], "hint/classic/proven"), 4);
  assert.ok(figure(["--classic", "-", "--nodes", "2000"], "classic/search") > 0);
  assert.match(rockfall(["bench", "--hints", "-"], "[cave]\n[/cave]\n").err, /first replay wins/);
});
