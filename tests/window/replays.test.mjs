// Replays in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { useDisplay } from "./game.mjs";
import { SNAP_FILE, snapAndLeave } from "./snap.mjs";

describe("a replay in the window", () => {
  const open = useDisplay();

  it("shows a classic attempt again, and comes back to the run", async (t) => {
    const game = await open(t, scratchFolder(t), ["play", SNAP_FILE]);
    const won = await snapAndLeave(game);
    game.press("g");
    game.press("up");
    const end = await game.until(({ replay }) => replay?.speed === 200 && !replay.running);
    assert.equal(end.hash, won.hash);
    game.press("g");
    assert.equal((await game.until(({ replay }) => replay === null)).mode, won.mode);
    await game.close();
  });
});
