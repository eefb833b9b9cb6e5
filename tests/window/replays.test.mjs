// Replays in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { scratchFolder } from "../cli/program.mjs";
import { useDisplay } from "./game.mjs";

const FILE = fileURLToPath(new URL("../data/snap.bd", import.meta.url));

describe("a replay in the window", () => {
  const open = useDisplay();

  it("shows a classic attempt again, and comes back to the run", async (t) => {
    const game = await open(t, scratchFolder(t), ["play", FILE]);
    game.press("Return");
    await game.until((state) => state.screen === "playing");
    game.press("space");
    await game.until((state) => state.map[1] === "WX@d.W");
    game.xdotool("keydown", "e", "key", "Right");
    await game.until((state) => state.map[1] === "WY@ .W");
    game.xdotool("keyup", "e");
    const won = await game.move("left");
    game.press("g");
    game.press("up");
    const end = await game.until(({ replay }) => replay?.speed === 200 && !replay.running);
    assert.equal(end.hash, won.hash);
    game.press("g");
    assert.equal((await game.until(({ replay }) => replay === null)).mode, won.mode);
    await game.close();
  });
});
