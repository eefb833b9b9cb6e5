import assert from "node:assert/strict";
import { test } from "node:test";

import { rockfall } from "./program.mjs";

const generate = (mode, cave, ...more) =>
  rockfall(["generate", "--mode", mode, "--cave", cave, ...more]);

test("generated caves pass their own check", () => {
  for (const mode of ["Dash", "Rockfall"]) {
    const { status, out, err } = generate(mode, "4", "--count", "2");
    assert.deepEqual({ status, err }, { status: 0, err: "" });
    assert.deepEqual(rockfall(["check", "--json", "-"], out).records, [
      { cave: 1, name: `${mode} 4`, playable: true, problems: [] },
      { cave: 2, name: `${mode} 5`, playable: true, problems: [] },
    ]);
  }
});

test("each cave comes with a replay that wins it", () => {
  for (const mode of ["dash", "rockfall"]) {
    const { out } = generate(mode, "4", "--count", "2");
    const outcomes = rockfall(["replay", "--json", "-"], out).records.map((each) => each.outcome);
    assert.deepEqual(outcomes, ["won", "won"]);
  }
});

test("a cave is the same alone and in a series", () => {
  const { records } = generate("dash", "9", "--count", "2", "--json");
  assert.deepEqual([records[1].cave, records[1].number], [2, 10]);
  assert.match(records[1].bdcff, new RegExp(`^FrameTime=${records[1].tickMs}$`, "m"));
  assert.equal(records[1].bdcff, generate("dash", "010").out);
});

test("the last cave exists", () => {
  assert.match(generate("dash", "2147483647").out, /^Name=Dash 2147483647$/m);
});
