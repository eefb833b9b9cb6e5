// Whole runs, played with the keyboard.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { cellAt, openWay, rocksAtRest, stepTowards } from "../support/route.mjs";
import { DESKTOP, KEYS, SMALLEST, useBrowser } from "./game.mjs";

// Walks to beneath a `cell` that has two cells of dirt under it, steps down, and stands there.
// Gives null if this cave has no such place that can be reached safely.
async function standUnder(game, cell) {
  const beneath = (state, x, y) =>
    cellAt(state, x, y - 1) === cell &&
    ".P".includes(cellAt(state, x, y)) &&
    cellAt(state, x, y + 1) === ".";
  const arrived = await game.play((state) => {
    if (beneath(state, state.miner.x, state.miner.y)) {
      return undefined;
    }
    if (!rocksAtRest(state)) {
      return null;
    }
    return stepTowards(state, (x, y) => beneath(state, x, y)) ?? undefined;
  });
  if (arrived.outcome !== "playing" || !beneath(arrived, arrived.miner.x, arrived.miner.y)) {
    return null;
  }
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
    await game.playDash();
    const won = await game.playProof();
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
    assert.match(await game.menuText(), new RegExp(`Best: ${won.score}`));
  });

  it("loses a life to a falling boulder", async (t) => {
    const game = await open(t, DESKTOP);
    const lost = await game.inSomeCave("dash", () => standUnder(game, "r"));
    await expectRestartWithTwoLives(game, lost, /boulder/);
  });

  it("loses a life to a falling diamond in Rockfall", async (t) => {
    const game = await open(t, DESKTOP);
    const lost = await game.inSomeCave("rockfall", () => standUnder(game, "d"));
    await expectRestartWithTwoLives(game, lost, /diamond/);
  });

  it("catches a falling diamond in Dash", async (t) => {
    const game = await open(t, DESKTOP);
    const { outcome, diamonds } = await game.inSomeCave("dash", () => standUnder(game, "d"));
    assert.equal(outcome, "playing");
    assert.ok(diamonds > 0);
  });

  it("loses a life to a firefly", async (t) => {
    const game = await open(t, DESKTOP);
    const chase = (state) =>
      stepTowards(state, (x, y) => "QoOq".includes(cellAt(state, x, y))) ?? undefined;
    const lost = await game.inSomeCave("rockfall", async () => {
      const end = await game.play(chase);
      return /firefly/.test(end.message) && end;
    });
    await expectRestartWithTwoLives(game, lost, /firefly/);
  });

  it("loses a life to the clock, which waits for the first press", async (t) => {
    const game = await open(t, SMALLEST, { link: "#dash/1" });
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

  it("lets go of a key that has no code", async (t) => {
    const game = await open(t, SMALLEST);
    const way = await game.inSomeCave("dash", openWay);
    await game.press("Space");
    await game.page.evaluate((key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      dispatchEvent(new KeyboardEvent("keyup", { key }));
    }, KEYS[way]);
    await game.wait(1000);
    assert.equal((await game.state()).moves, 1);
  });

  it("pastes into a number field, and opens nothing", async (t) => {
    const game = await open(t, DESKTOP, { link: "#editor" });
    await game.choose("New Rockfall cave");
    await game.press("e");
    const field = game.page.getByRole("spinbutton").first();
    const paste = (input) =>
      input.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true }));
    assert.ok(await field.evaluate(paste), "the paste was cancelled");
  });
});
