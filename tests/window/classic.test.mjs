// A file of classic caves in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { scratchFolder } from "../cli/program.mjs";
import { useDisplay } from "./game.mjs";

const FILE = fileURLToPath(new URL("../data/snap.bd", import.meta.url));

describe("a classic cave in the window", () => {
  const open = useDisplay();

  it("opens from the command line, and is won with a snap", async (t) => {
    const game = await open(t, scratchFolder(t), ["play", FILE]);
    game.press("Return");
    await game.until((state) => state.screen === "playing");
    game.press("space");
    await game.until((state) => state.map[1] === "WX@d.W");
    game.xdotool("keydown", "e", "key", "Right");
    await game.until((state) => state.map[1] === "WY@ .W");
    game.xdotool("keyup", "e");
    assert.equal((await game.move("left")).outcome, "won");
    await game.close();
  });
});
