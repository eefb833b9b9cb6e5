// Links, replays and edited sets from the first release still give their results.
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
