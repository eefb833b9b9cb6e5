// The page's WebAssembly and the native program deal the same caves and play them alike.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { caveFile, replayAll } from "../support/plans.mjs";
import { stepTowards, cellAt } from "../support/route.mjs";
import { SMALLEST, useBrowser } from "./game.mjs";

const CAVES = [1, 2, 7, 16, 40, 2147483647];
const MOVES = 40;
const STEPS_A_MOVE = 6;

// Digs under one rock after another, so that there is plenty for gravity to do.
function undermine(state) {
  const underRock = (x, y) => cellAt(state, x, y) === "." && "rd".includes(cellAt(state, x, y - 1));
  return stepTowards(state, underRock) ?? "up";
}

describe("the WebAssembly and native builds", () => {
  const open = useBrowser();

  it("deal the same puzzles", async (t) => {
    const game = await open(t, SMALLEST);
    for (const cave of CAVES) {
      await game.follow(`#puzzle/${cave}`);
      const file = caveFile("puzzle", cave);
      assert.equal((await game.state()).map.join("\n"), /\[map\]\n([^]*)\n\[\/map/.exec(file)[1]);
    }
  });

  for (const mode of ["dash", "rockfall"]) {
    it(`give equal hashes in ${mode}`, async (t) => {
      const game = await open(t, SMALLEST);
      for (const cave of CAVES) {
        await game.follow(`#${mode}/${cave}`);
        const words = [];
        const page = await game.play(
          (state) => (words.length < MOVES ? undermine(state) : undefined),
          (way) => {
            words.push(`${way[0]} .${STEPS_A_MOVE - 1}`);
            return game.press(way, 100);
          },
        );
        const [native] = replayAll(mode, cave, [words.join(" ")]);
        assert.equal(page.cave, cave);
        assert.deepEqual([page.map, page.steps, page.hash], [native.map, native.steps, native.hash]);
      }
    });
  }
});
