// The window's focus, size and keys.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { choose, useDisplay } from "./game.mjs";

const FIRST_CAVE = ["play", "--mode", "dash", "--cave", "1"];

describe("the window's controls", () => {
  const open = useDisplay();

  it("opens again with a changed key, and in full screen", async (t) => {
    const home = scratchFolder(t);
    const game = await open(t, home, FIRST_CAVE);
    game.press("Escape");
    await game.until((state) => state.screen === "paused");
    for (const id of ["settings", "controls", "keys", "full-screen"]) {
      await choose(game, id);
    }
    game.press("o");
    await game.until((state) => state.screen === "keys");
    game.press("o");
    await game.until((state) => state.fullScreen);
    await game.close();

    const again = await open(t, home);
    assert.equal(again.state().fullScreen, true);
    again.press("o");
    await again.until((state) => !state.fullScreen);
    await again.close();
  });

  it("draws at the desktop's scale, and pauses when it is put away", async (t) => {
    const game = await open(t, scratchFolder(t), FIRST_CAVE, { GDK_SCALE: "2" });
    const { targets } = await game.until((state) => state.targets?.pause);
    const geometry = game.xdotool("getwindowgeometry", "--shell", game.window);
    const width = Number(/WIDTH=(\d+)/.exec(geometry)[1]);
    assert.ok(targets.cave.width <= width / 2);
    game.xdotool("windowunmap", game.window);
    await game.until((state) => state.screen === "paused");
    await game.close();
  });
});
