// What the desktop game sends to the speakers, recorded by SDL's disk driver.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { useDisplay } from "./game.mjs";

const BYTES_A_SECOND = 48000 * 2 * Float32Array.BYTES_PER_ELEMENT;

function peakOf(file) {
  const bytes = readFileSync(file);
  let peak = 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    peak = Math.max(peak, Math.abs(bytes.readFloatLE(at)));
  }
  return peak;
}

describe("the window's sound", () => {
  const open = useDisplay();

  // Makes a few moves, does `last`, and gives the peak of all that was heard.
  async function record(t, home, cave, last = () => {}) {
    const file = join(home, `cave-${cave}.raw`);
    const game = await open(t, home, ["play", "--mode", "dash", "--cave", `${cave}`], {
      SDL_AUDIODRIVER: "disk",
      SDL_DISKAUDIOFILE: file,
    });
    await game.stroll(proofOf("dash", cave).slice(0, 3).map((move) => move.way));
    const enough = statSync(file).size + BYTES_A_SECOND / 4;
    await game.until(() => statSync(file).size > enough);
    await last(game);
    assert.equal(await game.close(), 0);
    return peakOf(file);
  }

  it("is audible and unclipped, and silent once muted", async (t) => {
    const home = scratchFolder(t);
    const peak = await record(t, home, 1, (game) => {
      game.press("m");
      game.press("Escape");
      return game.until((state) => state.screen === "paused");
    });
    assert.ok(peak > 0.03 && peak < 1, `the peak is ${peak}`);
    assert.equal(await record(t, home, 2), 0);
  });
});
