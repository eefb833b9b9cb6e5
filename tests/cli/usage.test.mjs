import assert from "node:assert/strict";
import { test } from "node:test";

import { examplePath, rockfall } from "./program.mjs";

test("--help lists each command, and each has help of its own", () => {
  const { status, out } = rockfall(["--help"]);
  assert.equal(status, 0);
  for (const command of "play generate replay solve check format trace render bench".split(" ")) {
    assert.match(out, new RegExp(`^  ${command} `, "m"));
    assert.match(rockfall([command, "--help"]).out, new RegExp(`Usage: rockfall ${command}`));
  }
});

test("--version prints the version", () => {
  const { status, out } = rockfall(["--version"]);
  assert.equal(status, 0);
  assert.match(out, /^rockfall \d+\.\d+\.\d+\n$/);
});

test("--json goes before or after the command", () => {
  const before = rockfall(["--json", "check", examplePath]);
  assert.equal(before.records.length, 1);
  assert.equal(rockfall(["check", examplePath, "--json"]).out, before.out);
});

test("bad usage exits with 2 and names the cause", () => {
  const dash = ["generate", "--mode", "dash"];
  for (const [words, cause] of [
    [["frobnicate"], /frobnicate/],
    [["replay"], /FILE/],
    [["--json"], /--json needs a command that prints/],
    [["play", "--json"], /--json needs a command that prints/],
    [["play", "--cave", "3"], /--mode/],
    [["generate", "--mode", "chess", "--cave", "1"], /chess.*dash,rockfall/],
    [[...dash, "--cave", "0"], /--cave: found "0"/],
    [[...dash, "--cave", "2147483648"], /limit of 2,147,483,647/],
    [[...dash, "--cave", "2147483647", "--count", "2"], /limit of cave number/],
    [[...dash, "--cave", "1", "--count", "10001"], /limit of 10,000/],
    [["render", examplePath, "-o", "cave.jpg"], /ends in \.png/],
    [["solve", examplePath, "--nodes", "lots"], /--nodes: found "lots"/],
    [["render", examplePath, "-o", "-", "--start", "1"], /ends in \.gif/],
    [["render", examplePath, "-o", "-", "--gif", "--screen", "960"], /such as 960x600/],
    [["render", examplePath, "-o", "-", "--gif", "--level", "2"], /a replay has its own/],
    [["render", examplePath, "-o", "-", "--json"], /share standard output/],
  ]) {
    const { status, out, err } = rockfall(words);
    assert.deepEqual({ status, out }, { status: 2, out: "" }, words.join(" "));
    assert.match(err, cause);
  }
});
