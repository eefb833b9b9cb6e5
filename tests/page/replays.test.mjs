// Wins a cave, watches it, saves it and races its ghost.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { rockfall } from "../cli/program.mjs";
import { DESKTOP, PHONE, centreOf, useBrowser } from "./game.mjs";

describe("replays", () => {
  const open = useBrowser();

  it("are steered by keys, and saved as a file that the command line agrees with", async (test) => {
    const game = await open(test, DESKTOP, { link: "#dash/1" });
    const won = await game.playProof();
    await game.press("KeyG");
    await game.press("Space");
    const held = await game.state();
    await game.wait(500);
    assert.equal((await game.state()).steps, held.steps);
    await game.press("right");
    assert.ok((await game.state()).steps > held.steps);
    await game.press("up");
    await game.press("up");
    await game.press("Space", (won.steps * 1000) / 60 / 4 + 100);
    assert.equal((await game.state()).hash, won.hash);

    await game.press("Escape");
    const download = game.page.waitForEvent("download");
    await game.choose("Save as a file");
    const path = await (await download).path();
    const [told] = rockfall(["replay", "--json", path]).records;
    assert.deepEqual([told.hash, told.score], [won.hash, won.score]);
  });

  it("are scrubbed by a finger, and raced as a ghost", async (test) => {
    const game = await open(test, PHONE, { link: "#dash/1" });
    const start = await game.state();
    assert.equal(start.ghost, null);
    const won = await game.playProof();
    await game.wait(100);
    await game.tap(centreOf((await game.state()).targets.actions.at(-1)));
    await game.touch("touchStart", centreOf((await game.state()).targets.track));
    await game.wait(500);
    assert.ok(Math.abs((await game.state()).steps - won.steps / 2) < won.steps / 50);
    await game.touch("touchEnd");

    await game.follow("");
    await game.playDash();
    assert.deepEqual((await game.state()).ghost, start.miner);
    await game.press("Space", 500);
    const { ghost } = await game.state();
    assert.ok(ghost, "the ghost has vanished");
    assert.notDeepEqual(ghost, start.miner);
    await game.press("KeyR");
    assert.deepEqual((await game.state()).ghost, start.miner);
  });
});
