// Hints, rewind, "Show me" and the sealed-in notice in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { findStroll, isDead, isWalledIn } from "../support/plans.mjs";
import { useDisplay } from "./game.mjs";

async function askFirstTime(game, key) {
  game.press(key);
  const asked = await game.until((state) => state.screen === "first-help");
  assert.equal(asked.assisted, false);
  game.press("Return");
  return game.until((state) => state.assisted);
}

async function followHint(game) {
  for (;;) {
    const state = await game.until((now) => now.outcome !== "playing" || now.hint?.awaitingMove);
    if (state.outcome !== "playing") {
      return state;
    }
    await game.move(state.hint.moves[0]);
  }
}

function pointAt(game, { x, y, width, height }) {
  game.xdotool("mousemove", "--window", game.window, x + (width >> 1), y + (height >> 1));
}

describe("help in the window", () => {
  const open = useDisplay();
  const openDash = (t, cave) =>
    open(t, scratchFolder(t), ["play", "--mode", "dash", "--cave", `${cave}`]);

  it("wins a late cave for a player who follows the hint", async (t) => {
    const game = await openDash(t, 20);
    await askFirstTime(game, "h");
    assert.equal((await followHint(game)).outcome, "won");
  });

  it("sets no best score for an assisted run", async (t) => {
    const game = await openDash(t, 1);
    await askFirstTime(game, "h");
    const { outcome, practice, best } = await followHint(game);
    assert.deepEqual([outcome, practice, best.dash], ["won", false, 0]);
  });

  it("jumps back from a death, and rewinds another while the mouse holds the button", async (t) => {
    const { cave, ways } = findStroll(isDead);
    const game = await openDash(t, cave);
    const start = await game.until((state) => state.targets?.rewind);
    assert.equal((await game.stroll(ways)).lives, 2);
    await askFirstTime(game, "j");
    assert.equal((await game.until((state) => state.outcome === "playing")).lives, 3);

    game.press("r");
    const { lives } = await game.until((state) => state.steps === 0);
    assert.equal((await game.stroll(ways)).lives, lives - 1);
    pointAt(game, start.targets.rewind);
    game.xdotool("mousedown", 1);
    const rewound = await game.until((state) => state.steps === 0);
    game.xdotool("mouseup", 1);
    assert.deepEqual([rewound.hash, rewound.lives], [start.hash, lives]);
  });

  it("tells a miner who is sealed in, and retries at a click", async (t) => {
    const { cave, ways } = findStroll(isWalledIn);
    const game = await openDash(t, cave);
    await game.stroll(ways);
    const sealed = await game.until((state) => state.lost && state.targets.actions.length > 0);
    await game.until((state) => state.steps > sealed.steps);
    pointAt(game, sealed.targets.actions[sealed.actions.indexOf("Retry")]);
    game.xdotool("click", 1);
    const { lives, assisted } = await game.until((state) => state.steps === 0);
    assert.deepEqual({ lives, assisted }, { lives: 2, assisted: false });
  });

  it("plays the proof until it is skipped", async (t) => {
    const game = await openDash(t, 1);
    const { hash } = await game.until((state) => state.hash);
    await askFirstTime(game, "g");
    await game.until((state) => state.demonstrating && state.diamonds > 0);
    game.press("space");
    assert.equal((await game.until((state) => !state.demonstrating)).hash, hash);
  });
});
