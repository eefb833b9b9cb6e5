// A puzzle in the desktop game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { scratchFolder } from "../cli/program.mjs";
import { proofOf } from "../support/plans.mjs";
import { useDisplay } from "./game.mjs";

describe("a puzzle in the window", () => {
  const open = useDisplay();

  it("undoes a move, and is solved in par", async (t) => {
    const game = await open(t, scratchFolder(t), ["play", "--mode", "puzzle"]);
    const ways = proofOf("puzzle", 1).map(({ way }) => way);
    await game.move(ways[0]);
    game.press("ctrl+z");
    await game.until(({ moves }) => moves === 0);
    assert.equal((await game.stroll(ways)).message, "Solved in par!");
    await game.close();
  });
});
