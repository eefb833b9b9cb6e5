// The commands on GDash's binary sets.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { rockfall, scratchFolder } from "./program.mjs";

const madeUp = (name) =>
  fileURLToPath(new URL(`../data/classic/binary/${name}.gds`, import.meta.url));

/** A Boulder Dash 1 set whose caves are each won by walking right, over one diamond. */
function easySet(caves) {
  const settings = Buffer.alloc(0x20).fill(1, 0x09, 0x0e).fill(50, 0x0e, 0x13);
  const [entrance, diamond, exit] = [0x25, 0x14, 0x04];
  const record = [...settings, entrance, 1, 3, diamond, 2, 3, exit, 4, 3, 0xff];
  const header = Buffer.from("GDashBD1....");
  header.writeUInt32LE(caves * record.length, 8);
  return Buffer.concat([header, Buffer.from(Array(caves).fill(record).flat())]);
}

test("format prints a binary set as BDCFF that plays the same", () => {
  const { status, out, err } = rockfall(["format", madeUp("plc")]);
  assert.deepEqual([status, err], [0, ""]);
  assert.ok(out.startsWith("[BDCFF]\nVersion=0.5\n[game]\nName=plc\n\n[cave]\nName=Cave 01\n"));
  const trace = (input) => rockfall(["trace", "-", "--cave", "3", "--moves", ".20 r5"], input);
  assert.equal(trace(out).status, 0);
  assert.equal(trace(readFileSync(madeUp("plc"))).out, trace(out).out);
});

test("solve -o gives each cave of a binary set its own win", (t) => {
  const path = join(scratchFolder(t), "easy.gds");
  writeFileSync(path, easySet(3));
  const { out } = rockfall(["solve", path, "--cave", "2", "-o", "-"]);
  const caves = out.split("[cave]").slice(1);
  assert.deepEqual(
    caves.map((cave) => cave.includes("[replay]")),
    [false, true, false],
  );
});

test("a damaged set gives its whole caves, with a warning", () => {
  const { status, records, err } = rockfall(["check", "--json", madeUp("dlb-cut-short")]);
  assert.deepEqual([status, records.length, records[0].playable], [0, 1, true]);
  const warning = /dlb-cut-short.gds: the GDash file is damaged, so only 1 cave could be read/;
  assert.match(records[0].problems.join("\n"), warning);
  assert.match(err, warning);
});

test("a set that gives no cave is refused", () => {
  for (const name of ["refuse-length", "refuse-name", "refuse-no-cave"]) {
    const { status, out, err } = rockfall(["check", madeUp(name)]);
    assert.deepEqual([status, out], [1, ""]);
    assert.match(err, /\.gds: this GDash file is damaged/);
  }
});
