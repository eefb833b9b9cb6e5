// The page takes nothing from the machine that it does not need.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { addBots, memoryOf } from "./bots.mjs";
import { SMALLEST, useBrowser } from "./game.mjs";

async function framesInASecond(game) {
  const count = () => game.page.evaluate(() => window.framesRun);
  const before = await count();
  await game.wait(1000);
  return (await count()) - before;
}

describe("the page's thrift", () => {
  const open = useBrowser();

  it("asks for no frames while paused or hidden", async (t) => {
    const game = await open(t, SMALLEST, { link: "#rockfall/1" });
    await game.press("KeyP");
    assert.equal(await framesInASecond(game), 0);
    await game.press("Escape");
    assert.ok((await framesInASecond(game)) > 0);
    await game.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await game.wait(50);
    assert.equal(await framesInASecond(game), 0);
  });

  it("needs no more memory to play the same caves again and again", async (t) => {
    const MOST_SCRIPT_GROWTH = 200_000;
    // A rare pose may be painted late, and open one more page of sprites at each size of cell.
    const [LATE_PAGES, PAGE_BYTES] = [2, 400_000];
    const game = await open(t, SMALLEST, { prepare: addBots });
    const play = (rounds) => {
      const links = Array(rounds).fill(["#dash/3", "#rockfall/9"]).flat();
      return game.page.evaluate((caves) => window.bots.wander(caves, 4), links);
    };
    await play(3);
    const settled = await memoryOf(game.page);
    assert.ok((await play(8)) > 1000, "the bot has played");
    const { module, script, nodes } = await memoryOf(game.page);
    assert.ok(nodes - settled.nodes <= LATE_PAGES, `${settled.nodes} nodes became ${nodes}`);
    assert.ok(module - settled.module <= LATE_PAGES * PAGE_BYTES, `${settled.module} became ${module}`);
    assert.ok(script - settled.script < MOST_SCRIPT_GROWTH, `${settled.script} became ${script}`);
  });
});
