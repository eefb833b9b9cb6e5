// A code typed into the desktop game, raced, and shared back through the clipboard.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { EXAMPLE_CODE } from "../support/codes.mjs";
import { choose, useDisplay } from "./game.mjs";

describe("a code in the window", () => {
  const open = useDisplay();

  it("is typed, raced, copied and pasted", async (t) => {
    const game = await open(t, scratchFolder(t));
    await choose(game, "library");
    await choose(game, "code");
    game.xdotool("type", `x${EXAMPLE_CODE}`.replace("RF", "Rm"));
    game.press("Return");
    await game.until((state) => state.screen === "notice");
    await choose(game, "ok");
    game.xdotool("type", "RFcz");
    game.press("BackSpace");
    game.xdotool("type", EXAMPLE_CODE.slice("RFc".length));
    assert.equal((await choose(game, "code")).screen, "shared");

    await choose(game, "race");
    const won = await game.stroll(["down", ...Array(5).fill("right"), "up"]);
    assert.equal(won.outcome, "won");
    await game.until((state) => state.screen === "complete");
    await choose(game, "share");
    game.press("Return");
    game.press("ctrl+v");
    await game.until((state) => state.screen === "shared");
    await choose(game, "watch");
    await game.until((state) => state.hash === won.hash);
    await game.close();
  });
});
