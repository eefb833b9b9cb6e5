// The campaign in the page: its first cave, its marks and its map, by keys and by touch.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, ON_ITS_SIDE, PHONE, useBrowser } from "./game.mjs";

// The way through the first cave, in cells.
const FIRST_CAVE = [["right", 13], ["down", 3], ["left", 14]];

async function winFirstCave(game) {
  for (const [way, cells] of FIRST_CAVE) {
    for (let cell = 0; cell < cells; cell++) {
      await game.press(way, 130);
    }
  }
  await game.wait(1500);
}

const boxOf = (game, selector) => game.page.locator(selector).boundingBox();

describe("the campaign", () => {
  const open = useBrowser();

  it("starts with one press, and keeps the marks of a win for the map", async (t) => {
    const game = await open(t, DESKTOP);
    await game.press("Enter");
    assert.equal((await game.state()).mode, "campaign");
    await winFirstCave(game);
    assert.deepEqual((await game.state()).marks, { cleared: true, diamonds: false, time: true });

    await game.follow("#campaign");
    await game.reload();
    assert.match(await game.page.locator('[data-control="cave-1"]').textContent(), /2 of 3 marks/);
    await game.press("Enter");
    assert.equal((await game.state()).cave, 2);
  });

  it("has a seventh world, whose teleporters carry the miner across a cave", async (t) => {
    const game = await open(t, DESKTOP, { link: "#campaign/68" });
    const { miner } = await game.state();
    await game.press("left", 130);
    const after = (await game.state()).miner;
    assert.deepEqual([after.x, after.y], [miner.x + 6, miner.y]);
  });

  for (const device of [DESKTOP, PHONE, ON_ITS_SIDE]) {
    it(`lays the caves over the map's picture in ${device.viewport.width} px`, async (t) => {
      const game = await open(t, device, { link: "#campaign" });
      const picture = await boxOf(game, "canvas.picture");
      const [first, last] = [await boxOf(game, ".tile >> nth=0"), await boxOf(game, ".tile >> nth=-1")];
      assert.ok(Math.abs(first.x - picture.x) < 1 && Math.abs(first.y - picture.y) < 1);
      assert.ok(Math.abs(last.y + last.height - (picture.y + picture.height)) < 2);

      await game.choose(/^4 Not open yet/);
      assert.equal((await game.state()).screen, "notice");
      await game.choose("OK");
      await game.choose("World below");
      assert.match(await game.menuText(), /Glimmer Hollows/);
      await game.choose("World above");
      await game.choose(/^3\. /);
      assert.equal((await game.state()).cave, 3);
    });
  }
});
