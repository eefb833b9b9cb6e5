// The puzzles and the daily cave, from the title of the real page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { WAYS } from "../support/route.mjs";
import { ON_ITS_SIDE, PHONE, beside, centreOf, useBrowser } from "./game.mjs";

async function followHints(game) {
  await game.press("KeyH");
  await game.press("Enter");
  for (let turn = 0; turn < 3000; turn++) {
    const { outcome, hint } = await game.state();
    if (outcome !== "playing") {
      return;
    }
    await (hint?.awaitingMove ? game.press(hint.moves[0], 200) : game.wait(200));
  }
}

describe("puzzles and the daily cave", () => {
  const open = useBrowser();

  for (const device of [PHONE, ON_ITS_SIDE]) {
    it(`undoes by touch, and fits the fullest title in ${device.viewport.width} px`, async (t) => {
      const game = await open(t, device);
      await game.choose(/^Puzzles/);
      await game.choose("Play puzzle 1");
      for (const way of ["left", "right", "up", "down", "up"]) {
        if ((await game.state()).moves < 2) {
          await game.press(way, 200);
        }
      }
      const before = await game.state();
      await game.tap(centreOf(before.targets.rewind));
      const { mode, moves, assisted } = await game.state();
      assert.deepEqual([mode, moves, assisted], ["puzzle", before.moves - 1, false]);
      await game.press("Space");
      await game.press("KeyP");
      await game.choose("Quit to title");
      const menu = game.page.locator("#menu .body");
      assert.match(await menu.innerText(), /Campaign[^]*Continue/);
      assert.equal(await menu.evaluate((box) => box.scrollHeight - box.clientHeight), 0);
    });
  }

  it("walks to a tapped cell, and undoes with Ctrl+Z", async (t) => {
    const game = await open(t, PHONE);
    const tapped = await game.inSomeCave("puzzle", async ({ miner, map, targets }) => {
      const way = Object.keys(WAYS).find((name) => {
        const [dx, dy] = WAYS[name];
        return [1, 2].every((far) => map[miner.y + far * dy]?.[miner.x + far * dx] === " ");
      });
      if (way) {
        await game.tap(beside(targets.miner, way, 2 * targets.miner.width), 1000);
      }
      return way && (await game.state()).moves === 2;
    });
    assert.ok(tapped);
    await game.press("Control+z");
    assert.equal((await game.state()).moves, 1);
  });

  it("deals the cave of the local date, and copies its result", async (t) => {
    const device = { ...PHONE, timezoneId: "Pacific/Auckland" };
    const prepare = () => {
      window.Date = class extends Date {
        constructor() {
          super("2026-03-08T20:00Z");
        }
      };
      addEventListener("copy", (event) => (window.copied = event.target.value));
    };
    const game = await open(t, device, { prepare });
    await game.choose(/^Daily/);
    await game.choose("Play today's cave");
    await followHints(game);
    await game.press("Enter");
    await game.choose("Share");
    await game.choose("Copy the code");
    assert.match(
      await game.page.evaluate(() => window.copied),
      /^Rockfall daily 2026-03-09 ⭐➖➖\nWon with help. Cleared first try.\nStreak: 1 day\n[^]*RFcave1/,
    );
  });
});
