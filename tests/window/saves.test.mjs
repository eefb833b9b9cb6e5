// Nothing is lost on the desktop: closing, a crash, and carrying the save elsewhere.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { choose, useDisplay } from "./game.mjs";

const FIRST_CAVE = ["play", "--mode", "dash", "--cave", "1"];

async function moveAndPause(game) {
  await game.move(proofOf("dash", 1)[0].way);
  game.press("Escape");
  return game.until((state) => state.screen === "paused");
}

describe("the window's save", () => {
  const open = useDisplay();

  it("resumes a cave, paused, after the game is killed", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, FIRST_CAVE);
    const paused = await moveAndPause(game);
    game.process.kill("SIGKILL");
    await game.exited;

    const again = await open(t, home);
    assert.deepEqual([again.state().screen, again.state().hash], ["paused", paused.hash]);
    await again.close();
  });

  it("offers the save as a file when its folder cannot be made", async (t) => {
    const home = scratchFolder(t);
    writeFileSync(join(home, "rockfall"), "a file where the folder should be");
    const game = await open(t, home, FIRST_CAVE, { HOME: home });
    await moveAndPause(game);
    await choose(game, "export");
    await game.until((state) => state.screen === "notice");
    assert.ok(existsSync(join(home, "rockfall-save.txt")));
    await game.close();
  });
});
