import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, examplePath, puzzlesPath, rockfall, scratchFolder, withMoves } from "./program.mjs";

function factsOf(gif) {
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  const pastTable = (at, flags) => at + (flags & 0x80 ? 6 << (flags & 7) : 0);
  let hundredths = 0;
  let at = pastTable(13, gif[10]);
  while (gif.readUInt8(at) !== 0x3b) {
    const isExtension = gif[at] === 0x21;
    hundredths += isExtension && gif[at + 1] === 0xf9 ? gif.readUInt16LE(at + 4) : 0;
    at = isExtension ? at + 2 : pastTable(at + 10, gif[at + 9]) + 1;
    while (gif.readUInt8(at) > 0) {
      at += gif[at] + 1;
    }
    at += 1;
  }
  return { width: gif.readUInt16LE(6), height: gif.readUInt16LE(8), seconds: hundredths / 100 };
}

const film = (text, ...more) => rockfall(["render", "-", "--gif", "-o", "-", ...more], text);

test("a .gif holds the replay in real time, and its ending", (context) => {
  const file = join(scratchFolder(context), "cave.gif");
  const { records } = rockfall(["render", examplePath, "--cell", "10", "-o", file, "--json"]);
  assert.deepEqual(records, [{ cave: 1, file, width: 80, height: 40, frames: 59 }]);
  assert.deepEqual(factsOf(readFileSync(file)), { width: 80, height: 40, seconds: 2.95 });
});

test("the film shows the moves that --start and --length choose", () => {
  const part = (moves, ...more) => film(withMoves(moves), "--cell", "8", ...more).bytes;
  const same = (...more) => part(".70 r .70", ...more).equals(part(".70 d .70", ...more));
  assert.ok(same("--length", "1"));
  assert.ok(!same("--start", "1", "--length", "1"));
  assert.equal(factsOf(part(".200", "--start", "1", "--length", "2")).seconds, 2);
});

// Playing all of this replay would take minutes.
test("a film plays only as far as it films", () => {
  const flies = "FillRect=1 5 254 254 SPACE\nRaster=3 7 84 82 3 3 FIREFLYl\nPoint=1 1 INBOX";
  const cave = `[cave]\nSize=256 256\nCaveTime=999999\nFrameTime=20\n[objects]\n${flies}\n[/objects]
    [replay]\nMovements=.1000000\n[/replay]\n[/cave]`;
  assert.equal(factsOf(film(cave, "--screen", "320x320", "--length", "1").bytes).seconds, 1);
});

test("--screen sets the size", () => {
  const { bytes } = film(example, "--screen", "360x320", "--length", "1");
  assert.deepEqual(factsOf(bytes), { width: 360, height: 320, seconds: 1 });
});

test("a cave with no replay is refused, and no file is left", (context) => {
  const file = join(scratchFolder(context), "cave.gif");
  const { status, err } = rockfall(["render", puzzlesPath, "-o", file]);
  assert.equal(status, 1);
  assert.match(err, /puzzles\.bd:3: cave 1 has no \[replay\]/);
  assert.ok(!existsSync(file));
});

test("a broken replay, a late start and a long film are refused", () => {
  for (const [{ status, out, err }, cause] of [
    [film(withMoves("zigzag")), /zigzag/],
    [film(example, "--start", "2"), /past the end/],
    [film(withMoves(".19000").replace("CaveTime=30", "CaveTime=400")), /limit for a film is 300/],
  ]) {
    assert.deepEqual({ status, out }, { status: 1, out: "" });
    assert.match(err, cause);
  }
});
