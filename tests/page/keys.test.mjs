// Whole runs, played with the keyboard.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { cellAt, rocksAtRest, stepTowards } from "../support/route.mjs";
import { DESKTOP, useBrowser } from "./game.mjs";

// Walks to beneath a `cell` that has two cells of dirt under it, steps down, and stands there.
async function standUnder(game, cell) {
  const beneath = (state, x, y) =>
    cellAt(state, x, y - 1) === cell &&
    ".P".includes(cellAt(state, x, y)) &&
    cellAt(state, x, y + 1) === ".";
  for (let at = await game.state(); !stepTowards(at, (x, y) => beneath(at, x, y)); ) {
    assert.ok(at.cave < 30, "no cave has such a place");
    await game.follow(`#${at.mode}/${at.cave + 1}`);
    at = await game.state();
  }
  await game.play((state) => {
    if (beneath(state, state.miner.x, state.miner.y)) {
      return undefined;
    }
    return rocksAtRest(state) ? stepTowards(state, (x, y) => beneath(state, x, y)) : null;
  });
  await game.wait(1000);
  assert.equal((await game.state()).outcome, "playing", "what rests on the miner is harmless");
  await game.press("down", 1000);
  return game.state();
}

async function expectRestartWithTwoLives(game, lost, message) {
  assert.equal(lost.lives, 2);
  assert.match(lost.message, message);
  await game.press("KeyR");
  await game.press("KeyR");
  const { steps, lives, score, outcome, cave } = await game.state();
  assert.deepEqual(
    { steps, lives, score, outcome, cave },
    { steps: 0, lives: 2, score: lost.score, outcome: "playing", cave: lost.cave },
  );
}

describe("the keyboard", () => {
  const open = useBrowser();

  it("wins a cave from the title, ends the run, and finds the best score after a reload", async (t) => {
    const game = await open(t, DESKTOP);
    assert.equal((await game.state()).screen, "title");
    await game.choose("Play Dash");
    const won = await game.play();
    assert.equal(won.outcome, "won");
    assert.ok(won.score > won.quota * 10);
    await game.wait(3000);
    assert.equal((await game.state()).cave, 2);

    for (const lives of [2, 1, 0]) {
      await game.press("Space", 100);
      await game.press("KeyR");
      assert.equal((await game.state()).lives, lives);
    }
    assert.equal((await game.state()).screen, "game-over");
    await game.reload();
    assert.equal((await game.state()).best.dash, won.score);
    assert.match(await game.page.locator("#menu").innerText(), new RegExp(`Best: ${won.score}`));
  });

  it("loses a life to a falling boulder", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await expectRestartWithTwoLives(game, await standUnder(game, "r"), /boulder/);
  });

  it("loses a life to a falling diamond in Rockfall", async (t) => {
    const game = await open(t, DESKTOP, { link: "#rockfall/1" });
    await expectRestartWithTwoLives(game, await standUnder(game, "d"), /diamond/);
  });

  it("catches a falling diamond in Dash", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    const { outcome, diamonds } = await standUnder(game, "d");
    assert.equal(outcome, "playing");
    assert.ok(diamonds > 0);
  });

  it("loses a life to a firefly", async (t) => {
    const game = await open(t, DESKTOP, { link: "#rockfall/2" });
    const lost = await game.play((state) =>
      stepTowards(state, (x, y) => "QoOq".includes(cellAt(state, x, y))),
    );
    await expectRestartWithTwoLives(game, lost, /firefly/);
  });

  it("loses a life to the clock, which waits for the first press", async (t) => {
    const game = await open(t, { viewport: { width: 320, height: 320 } }, { link: "#dash/1" });
    await game.wait(2000);
    const { steps, seconds } = await game.state();
    assert.equal(steps, 0);
    await game.press("Space");
    await game.wait(seconds * 1000);
    const lost = await game.state();
    assert.equal(lost.steps, seconds * 60);
    await expectRestartWithTwoLives(game, lost, /time/);
  });

  it("pauses, and loses a life to Retry Cave", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("Space", 200);
    await game.press("KeyP");
    const paused = await game.state();
    await game.wait(1000);
    assert.deepEqual([paused.screen, (await game.state()).steps], ["paused", paused.steps]);
    await game.choose("Retry Cave");
    const { screen, steps, lives } = await game.state();
    assert.deepEqual({ screen, steps, lives }, { screen: "playing", steps: 0, lives: 2 });
  });

  it("takes one life however long R is held", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    for (let repeat = 0; repeat < 3; repeat++) {
      await game.press("Space", 100);
      await game.page.keyboard.down("KeyR");
    }
    assert.equal((await game.state()).lives, 2);
  });
});
