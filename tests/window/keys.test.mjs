// The desktop game, played with the keyboard.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { useDisplay } from "./game.mjs";

describe("the window", () => {
  const open = useDisplay();

  it("wins a cave, and has the best score when it opens again", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, ["play", "--mode", "dash", "--cave", "1"]);
    const won = await game.stroll(proofOf("dash", 1).map((move) => move.way));
    assert.equal(won.outcome, "won");
    assert.equal(await game.close(), 0);
    assert.ok(existsSync(join(home, "rockfall", "save")));

    const again = await open(t, home);
    assert.equal(again.state().screen, "paused");
    assert.equal(again.state().best.dash, won.score);
    await again.close();
  });

  it("starts from the title, follows a resize, pauses, and gives up a life", async (t) => {
    const game = await open(t, scratchFolder(t));
    game.press("Down");
    game.press("Return");
    await game.until((state) => state.screen === "caves");
    game.press("Return");
    const { targets } = await game.until((state) => state.screen === "playing" && state.targets);
    game.xdotool("windowsize", game.window, 400, 600);
    await game.until((state) => state.targets.cave.width < targets.cave.width);
    game.press("space");
    await game.until((state) => state.steps > 0);
    game.press("Escape");
    await game.until((state) => state.screen === "paused");
    game.press("p");
    await game.until((state) => state.screen === "playing");
    game.press("r");
    assert.equal((await game.until((state) => state.steps === 0)).lives, 2);
    await game.close();
  });
});
