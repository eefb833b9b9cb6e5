// The game on a small phone, by touch alone.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { WAYS, openWay } from "../support/route.mjs";
import { PHONE, beside, centreOf, touchPad, useBrowser } from "./game.mjs";

async function cellsWalked(game, start, way) {
  const { miner } = await game.state();
  return (miner.x - start.miner.x) * WAYS[way][0] + (miner.y - start.miner.y) * WAYS[way][1];
}

describe("touch", () => {
  const open = useBrowser();

  async function openCave(t) {
    const game = await open(t, PHONE);
    const start = await game.inSomeCave("rockfall", (state) => openWay(state) && state);
    return { game, start, way: openWay(start) };
  }

  it("wins a cave from the title with the pad, and goes on to the next", async (t) => {
    const game = await open(t, PHONE);
    await game.playDash();
    const won = await game.playProof({ controls: touchPad(game, (await game.state()).targets) });
    assert.equal(won.outcome, "won");
    await game.wait(300);
    await game.tap(centreOf((await game.state()).targets.actions[0]));
    assert.equal((await game.state()).cave, 2);
  });

  it("steps once towards a tap", async (t) => {
    const { game, start, way } = await openCave(t);
    await game.tap(beside(start.targets.miner, way, 60), 600);
    assert.equal(await cellsWalked(game, start, way), 1);
  });

  it("steps once for a swipe", async (t) => {
    const { game, start, way } = await openCave(t);
    await game.touch("touchStart", centreOf(start.targets.cave));
    await game.touch("touchMove", beside(start.targets.cave, way, 70));
    await game.touch("touchEnd");
    await game.wait(600);
    assert.equal(await cellsWalked(game, start, way), 1);
  });

  it("keeps walking while a drag is held", async (t) => {
    const { game, start, way } = await openCave(t);
    await game.touch("touchStart", centreOf(start.targets.cave));
    await game.touch("touchMove", beside(start.targets.cave, way, 70));
    await game.wait(350);
    await game.touch("touchEnd");
    await game.wait(600);
    assert.equal(await cellsWalked(game, start, way), 3);
  });

  it("starts from the pad's centre, and repeats once the thumb has slid off the pad", async (t) => {
    const { game, start, way } = await openCave(t);
    await game.touch("touchStart", centreOf(start.targets.pad));
    await game.wait(200);
    assert.ok((await game.state()).steps > 0);
    assert.equal(await cellsWalked(game, start, way), 0);
    await game.touch("touchMove", beside(start.targets.pad, way, start.targets.pad.width * 0.6));
    await game.wait(150);
    assert.equal(await cellsWalked(game, start, way), 1);
    await game.wait(200);
    assert.equal(await cellsWalked(game, start, way), 3);
  });

  it("pauses and resumes", async (t) => {
    const { game, start } = await openCave(t);
    await game.tap(centreOf(start.targets.pause));
    assert.equal((await game.state()).screen, "paused");
    await game.choose("Resume");
    assert.equal((await game.state()).screen, "playing");
  });
});
