// Links, replays and edited sets from earlier releases still give their results.
import assert from "node:assert/strict";
import { test } from "node:test";

import { released, releasedPath } from "../support/released.mjs";
import { rockfall } from "./program.mjs";

for (const [name, score, hash] of [
  ["dash-link.txt", 140, "4ce42713230342d5"],
  ["classic-link.txt", 1007, "95e45d5221ee175a"],
  ["replay.bd", 140, "4ce42713230342d5"],
]) {
  test(`${name} is won as it was`, () => {
    const [result] = rockfall(["replay", "--json", releasedPath(name)]).records;
    assert.deepEqual([result.outcome, result.score, result.hash], ["won", score, hash]);
  });
}

test("the links of version 2 hold their files whole", () => {
  const [, file] = /^Checksum=.*\n([^]*)/m.exec(released("shelf-record.txt"));
  const code = released("set-link.txt").trim().split("\n").at(-1);
  assert.equal(rockfall(["format", code]).out, file);
  for (const [name, scores] of [["set-link.txt", [59, 40, 49]], ["cave-link.txt", [59]]]) {
    const { records } = rockfall(["replay", "--json", releasedPath(name)]);
    assert.ok(records.every((replay) => replay.outcome === "won"), name);
    assert.deepEqual(records.map((replay) => replay.score), scores);
  }
});

test("an edited set opens, and saves unchanged", () => {
  const { records } = rockfall(["check", "--json", releasedPath("edited.bd")]);
  const playable = records.filter((cave) => cave.playable).map((cave) => cave.name);
  assert.deepEqual(playable, ["Zoë's cave", "New cave"]);
  assert.equal(rockfall(["format", releasedPath("edited.bd")]).out, released("edited.bd"));
});

test("an edited cave keeps its proof and its author's win", () => {
  const { records } = rockfall(["replay", "--json", releasedPath("won.bd")]);
  assert.deepEqual(records.map((replay) => replay.outcome), ["won", "won"]);
  assert.equal(rockfall(["format", releasedPath("won.bd")]).out, released("won.bd"));
});
