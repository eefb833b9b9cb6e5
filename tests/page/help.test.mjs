// Hints, rewind, "Show me" and the sealed-in notice, with keys, a mouse and fingers.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { STEPS_A_STROLL, STEP_MS, findStroll, isDead, isWalledIn } from "../support/plans.mjs";
import { DESKTOP, PHONE, beside, centreOf, keyboard, touchPad, useBrowser } from "./game.mjs";

// Painting is most of a test's time.
const SMALL = { viewport: { width: 400, height: 440 } };

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function actionOf(state, label) {
  assert.ok(state.actions.includes(label), `${label} is not among ${state.actions}`);
  return centreOf(state.targets.actions[state.actions.indexOf(label)]);
}

async function accept(game) {
  assert.equal((await game.state()).screen, "first-help");
  await game.choose("Use help");
}

// Lets time pass until `holds` is true of the state.
async function until(game, holds, ms = 100) {
  for (let turn = 0; turn < 1000; turn++) {
    const state = await game.state();
    if (holds(state)) {
      return state;
    }
    await game.wait(ms);
  }
  return assert.fail(`never ${holds}`);
}

async function followHint(game, controls) {
  for (;;) {
    const state = await until(game, (now) => !now.thinking && (now.hint?.awaitingMove ?? true), 200);
    if (!state.hint) {
      return state;
    }
    assert.equal(state.hint.verdict, "proven");
    await controls.move(state.hint.moves[0]);
  }
}

async function stroll(game, ways, controls = keyboard(game)) {
  for (const way of ways) {
    await controls.move(way);
    await game.wait(STEPS_A_STROLL * STEP_MS);
  }
  return game.state();
}

describe("help", () => {
  const open = useBrowser();

  async function openStroll(t, device, wanted) {
    const { cave, ways } = findStroll(wanted);
    return { game: await open(t, device, { link: `#dash/${cave}` }), ways };
  }

  it("says what it costs before the first use, and not again once accepted", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("KeyH");
    assert.match(await game.menuText(), /sets no best/);
    await game.choose("Not now");
    const declined = await game.state();
    assert.deepEqual([declined.screen, declined.assisted, declined.hint], ["playing", false, null]);

    const bulb = centreOf(declined.targets.hint);
    await game.page.mouse.click(bulb.x, bulb.y);
    await accept(game);
    await game.reload();
    await game.follow("#dash/2");
    await game.press("KeyH");
    const { screen, assisted } = await game.state();
    assert.deepEqual({ screen, assisted }, { screen: "playing", assisted: true });
  });

  it("wins a late Rockfall cave for a player who follows the hint, however slowly", async (t) => {
    const game = await open(t, SMALL, { link: "#rockfall/20" });
    await game.press("KeyH");
    await accept(game);
    const { steps } = await until(game, (state) => state.hint?.awaitingMove);
    await game.wait(3000);
    assert.equal((await game.state()).steps, steps);
    assert.equal((await followHint(game, keyboard(game))).outcome, "won");
  });

  it("wins a late Dash cave by touch, from a hint asked for in mid-game", async (t) => {
    const game = await open(t, PHONE, { link: "#dash/25" });
    const { targets } = await game.state();
    const controls = touchPad(game, targets);
    await game.playProof({ controls, enough: (state) => state.diamonds >= 2 });
    await game.wait(1000);
    await game.tap(centreOf(targets.hint));
    await accept(game);
    assert.equal((await followHint(game, controls)).outcome, "won");
  });

  it("lets an assisted run go on to the next cave, but set no best score", async (t) => {
    const game = await open(t, SMALL, { link: "#dash/1" });
    await game.press("KeyP");
    await game.choose("Stuck?");
    await game.choose("Hint");
    assert.ok((await followHint(game, keyboard(game))).score > 0);
    await game.reload();
    await game.follow("#dash/2");
    const { best, practice } = await game.state();
    assert.deepEqual([best.dash, practice], [0, false]);
  });

  it("rewinds a death, gives the life back, and retraces the forward run", async (t) => {
    const { game, ways } = await openStroll(t, SMALL, isDead);
    await game.press("KeyH");
    await accept(game);
    await game.press("KeyR");
    // Every frame is recorded in the page, and none is longer than a step.
    await game.page.evaluate(() => {
      const { runFrames } = window;
      window.seen = [];
      window.runFrames = (count, interval) => {
        for (let left = count * interval; left > 0; left -= 16) {
          runFrames(1, 16);
          window.seen.push(window.rockfall.state());
        }
      };
    });
    const takeSeen = () =>
      game.page.evaluate(() => window.seen.splice(0).map(({ steps, hash }) => [steps, hash]));
    const dead = await stroll(game, ways);
    assert.deepEqual([dead.outcome, dead.lives], ["dead", 2]);
    const forward = new Map(await takeSeen());

    await game.page.keyboard.down("KeyB");
    await game.wait(700);
    await game.page.keyboard.up("KeyB");
    const backward = (await takeSeen()).filter(([steps]) => forward.has(steps));
    assert.ok(new Map(backward).size > 20);
    assert.deepEqual(backward, backward.map(([steps]) => [steps, forward.get(steps)]));
    const { outcome, lives } = await game.state();
    assert.deepEqual({ outcome, lives }, { outcome: "playing", lives: 3 });
  });

  it("rewinds for as long as a finger holds the button, or the banner's action", async (t) => {
    const { game, ways } = await openStroll(t, PHONE, isDead);
    const { targets } = await game.state();
    const controls = touchPad(game, targets);
    await game.tap(centreOf(targets.hint));
    await accept(game);
    await game.press("KeyR");
    await controls.start();
    await game.wait(3000);
    const dead = await stroll(game, ways, controls);
    for (const place of [actionOf(dead, "Rewind"), centreOf(targets.rewind)]) {
      const before = await game.state();
      await game.touch("touchStart", place);
      await game.wait(600);
      const held = await game.state();
      assert.ok(held.rewinding && held.steps < before.steps - 30);
      await game.touch("touchEnd");
      await game.wait(600);
      const { rewinding, steps, lives } = await game.state();
      assert.deepEqual([rewinding, steps, lives], [false, held.steps, 3]);
    }
  });

  it("jumps back from a death to a moment from which the hint wins", async (t) => {
    const { game, ways } = await openStroll(t, SMALL, isDead);
    const dead = await stroll(game, ways);
    await game.press("KeyJ");
    await accept(game);
    const back = await until(game, (state) => state.outcome === "playing");
    assert.ok(back.steps < dead.steps);
    assert.equal(back.lives, 3);
    await game.press("KeyH");
    assert.equal((await followHint(game, keyboard(game))).outcome, "won");
  });

  it("tells a miner who is sealed in, without stopping play or calling it help", async (t) => {
    const { game, ways } = await openStroll(t, PHONE, isWalledIn);
    const sealed = await stroll(game, ways, touchPad(game, (await game.state()).targets));
    assert.match(sealed.message, /no longer be won/);
    assert.ok(sealed.actions.includes("Rewind"));
    const { actions, hint, rewind, miner } = sealed.targets;
    for (const box of [...actions, hint, rewind]) {
      assert.ok(Math.min(box.width, box.height) >= 48 && !overlap(box, miner));
    }

    await game.tap(beside(miner, "left", miner.width), 500);
    const later = await game.state();
    assert.ok(later.steps > sealed.steps + 20);
    assert.deepEqual([later.assisted, later.lives], [false, 3]);
    await game.tap(actionOf(later, "Retry"));
    const { steps, lives, lost } = await game.state();
    assert.deepEqual({ steps, lives, lost }, { steps: 0, lives: 2, lost: false });
  });

  it("shows the cave being won, and then hands it back as it was", async (t) => {
    const game = await open(t, PHONE, { link: "#dash/3" });
    const before = await game.state();
    await game.tap(centreOf(before.targets.pause));
    await game.choose("Stuck?");
    await game.choose("Show me");
    const shown = await until(game, (state) => state.outcome !== "playing", 500);
    assert.deepEqual([shown.demonstrating, shown.outcome], [true, "won"]);
    const { hash, score, cave, assisted } = await until(game, (state) => !state.demonstrating);
    assert.deepEqual([hash, score, cave, assisted], [before.hash, 0, 3, true]);
  });
});
