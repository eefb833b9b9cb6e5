import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, examplePath, puzzlesPath, rockfall, scratchFolder } from "./program.mjs";

function sizeOf(png) {
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

test("render writes the chosen cave at the chosen cell size", (context) => {
  const file = join(scratchFolder(context), "cave.png");
  const words = ["render", puzzlesPath, "--cave", "2", "--cell", "20", "-o", file, "--json"];
  assert.deepEqual(rockfall(words).records, [{ cave: 2, file, width: 100, height: 140, frames: 1 }]);
  assert.deepEqual(sizeOf(readFileSync(file)), [100, 140]);
});

test("the picture shows what is in the cave", () => {
  const picture = (text) => rockfall(["render", "-", "-o", "-"], text).bytes;
  assert.deepEqual(sizeOf(picture(example)), [384, 192]);
  assert.ok(picture(example).equals(picture(example)));
  assert.ok(!picture(example).equals(picture(example.replace("WP.r", "WP.d"))));
});

test("a film of the screen shows a name in Latin, Greek or Cyrillic letters", () => {
  const words = ["render", "-", "--gif", "--screen", "480x320", "--length", "1", "-o", "-"];
  const film = (name) => rockfall(words, example.replace("Café", name)).bytes;
  const unknown = film("???");
  assert.ok(film("洞洞洞").equals(unknown));
  for (const name of ["Łąź", "Ώρα", "Яма"]) {
    assert.ok(!film(name).equals(unknown), name);
  }
});

test("render names a cave or a folder that is not there", (context) => {
  const noCave = rockfall(["render", examplePath, "--cave", "2", "-o", "-"]);
  assert.equal(noCave.status, 1);
  assert.match(noCave.err, /no cave 2; the file has 1 cave$/m);
  const file = join(scratchFolder(context), "none", "cave.png");
  const noFolder = rockfall(["render", examplePath, "-o", file]);
  assert.equal(noFolder.status, 1);
  assert.match(noFolder.err, /cave\.png: cannot write it/);
});

test("--colours-of takes the colours of another cave", () => {
  const picture = (...more) => rockfall(["render", examplePath, "-o", "-", ...more]).bytes;
  assert.ok(picture("--colours-of", "1").equals(picture()));
  const deeper = picture("--colours-of", "7");
  assert.deepEqual(sizeOf(deeper), sizeOf(picture()));
  assert.ok(!deeper.equals(picture()));
});
