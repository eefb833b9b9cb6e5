// A file of classic caves in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { scratchFolder } from "../cli/program.mjs";
import { useDisplay } from "./game.mjs";
import { SNAP_FILE, snapAndLeave } from "./snap.mjs";

describe("a classic cave in the window", () => {
  const open = useDisplay();

  it("opens from the command line, and is won with a snap", async (t) => {
    const game = await open(t, scratchFolder(t), ["play", SNAP_FILE]);
    assert.equal((await snapAndLeave(game)).outcome, "won");
    await game.close();
  });

  it("opens from a binary set", async (t) => {
    const path = fileURLToPath(new URL("../data/classic/binary/plc.gds", import.meta.url));
    const game = await open(t, scratchFolder(t), ["play", path]);
    game.press("Return");
    const { map } = await game.until((state) => state.screen === "playing");
    assert.deepEqual([map.length, map[21]], [22, "W".repeat(40)]);
    await game.close();
  });
});
