// When the machine says no, the program says why, and spoils nothing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, examplePath, program, rockfall, scratchFolder } from "./program.mjs";

/** Runs the program after a line of shell, such as one that sets a limit. */
function after(shell, words, input = "") {
  const script = ["-c", `${shell}; exec "$@"`, "-", program, ...words];
  return spawnSync("bash", script, { input, encoding: "utf8", timeout: 60_000, maxBuffer: 1e8 });
}

const MEGABYTE = 1024;
const linuxOnly = { skip: process.platform !== "linux" && "skipped: it needs Linux" };

test("too little memory is a message, at every limit", linuxOnly, (context) => {
  const folder = scratchFolder(context);
  let least = 8 * MEGABYTE;
  while (least < 256 * MEGABYTE && after(`ulimit -v ${least}`, ["--version"]).status !== 0) {
    least += 2 * MEGABYTE;
  }
  for (const [words, input] of [
    [["render", "-", "--cell", "160", "-o", join(folder, "cave.png")], example],
    [["render", "-", "--cell", "40", "--length", "1", "-o", join(folder, "cave.gif")], example],
    [["format", "-"], ";\n".repeat(50_000) + example],
  ]) {
    let refusals = 0;
    for (let limit = least; ; limit += MEGABYTE) {
      const { status, stderr } = after(`ulimit -v ${limit}`, words, input);
      if (status === 0) {
        break;
      }
      assert.equal(status, 1, `${words[0]} in ${limit} KB: ${stderr}`);
      assert.match(stderr, /not enough memory/);
      assert.ok(++refusals < 100);
    }
    assert.ok(refusals > 0);
  }
});

test("a picture that cannot be written leaves the old one, and nothing else", (context) => {
  const folder = scratchFolder(context);
  const picture = join(folder, "cave.png");
  writeFileSync(picture, "old");
  const { status, stderr } = after("ulimit -f 1", ["render", examplePath, "-o", picture]);
  assert.equal(status, 1);
  assert.match(stderr, /cannot write it/);
  assert.equal(readFileSync(picture, "utf8"), "old");
  assert.deepEqual(readdirSync(folder), ["cave.png"]);
});

test("a picture is written through a link", (context) => {
  const folder = scratchFolder(context);
  const [picture, link] = [join(folder, "cave.png"), join(folder, "link.png")];
  writeFileSync(picture, "old");
  symlinkSync(picture, link);
  assert.equal(rockfall(["render", examplePath, "--cell", "4", "-o", link]).status, 0);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(readFileSync(picture, "latin1").slice(1, 4), "PNG");
});

// Dealing all of these puzzles would take far longer than the time allowed.
test("work stops once its output cannot be written", { skip: !existsSync("/dev/full") }, () => {
  const words = ["generate", "--json", "--mode", "puzzle", "--cave", "1", "--count", "10000"];
  const { status, stderr } = after("exec >/dev/full", words);
  assert.equal(status, 1);
  assert.match(stderr, /^rockfall: standard output: could not write all of it\n$/);
});

test("no control character in a file or its name is printed", (context) => {
  const path = join(scratchFolder(context), "a\x1B[2J\u009B");
  const name = "a\u009B31m\u202E\x7F";
  writeFileSync(path, example.replace("Café", `${name}\n\x1B]0;x\x07=1`));
  const controls = /[^\n\P{Cc}]|\u202E/u;
  for (const words of [
    ["check", path],
    ["check", "--json", path],
    ["replay", path],
    ["format", "--json", path],
    ["check", `${path}.none`],
    ["render", path, "--cell", "4", "-o", `${path}.png`],
  ]) {
    const { out, err } = rockfall(words);
    assert.notEqual(out + err, "");
    assert.doesNotMatch(out + err, controls, words.join(" "));
  }
  assert.equal(rockfall(["check", "--json", path]).records[0].name, name);
});
