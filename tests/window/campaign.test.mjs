// The campaign in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { choose, useDisplay } from "./game.mjs";

describe("the campaign in the window", () => {
  const open = useDisplay();

  it("starts with one press, and its map leads to another cave", async (t) => {
    const game = await open(t, scratchFolder(t));
    game.press("Return");
    await game.until(({ mode, screen }) => mode === "campaign" && screen === "playing");
    await game.move("right");
    game.press("Escape");
    await game.until(({ screen }) => screen === "paused");
    await choose(game, "key");
    game.press("Right");
    await game.until(({ focus }) => focus === "map");
    assert.equal((await choose(game, "map")).focus, "cave-1");
    game.press("Right");
    await game.until(({ focus }) => focus === "cave-2");
    game.press("Return");
    assert.equal((await game.until(({ screen }) => screen === "playing")).cave, 2);
    await game.close();
  });
});
