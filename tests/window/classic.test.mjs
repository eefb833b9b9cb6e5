// A file of classic caves in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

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
});
