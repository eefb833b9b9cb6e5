// The editor's main screen in the page, by mouse, touch and keys.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { Author } from "./author.mjs";
import { DESKTOP, ON_ITS_SIDE, PHONE, useBrowser } from "./game.mjs";


describe("the editor", () => {
  const open = useBrowser();
  const start = async (test, device, entry) =>
    Author.start(await open(test, device, { link: "#editor" }), device.hasTouch, entry);

  for (const [hand, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
    it(`finds a cave lost, then proven after one edit, and plays it, by ${hand}`, async (t) => {
      const author = await start(t, device);
      const { game } = author;
      await author.press("STEELWALL", "line");
      await author.stroke([10, 1], [10, 5], [10, 30]);
      const sealed = await author.settled();
      assert.equal(sealed.verdict, "lost");
      assert.ok(sealed.map.every((row) => row[10] === "W"));
      assert.match(await game.page.locator("#announcer").textContent(), /Lost/);

      await author.press("DIRT", "pencil");
      await author.stroke([10, 4]);
      const opened = await author.settled();
      assert.equal(opened.verdict, "proven");

      await author.press("play");
      for (const key of ["Space", "right", "down"]) {
        await game.press(key, 300);
      }
      const played = await game.state();
      assert.equal(played.screen, "playing");
      assert.ok(played.moves > 0);
      await game.press("Escape");
      assert.equal((await game.state()).screen, "editing");
      assert.deepEqual((await author.settled()).map, opened.map);

      await author.press("undo");
      assert.deepEqual((await author.settled()).map, sealed.map);
    });
  }

  it("takes a stroke back when a second finger pinches", async (t) => {
    const author = await start(t, PHONE);
    const before = await author.editor();
    const [first, second, wide] = await author.pointsOf([
      [5, 5],
      [9, 5],
      [17, 5],
    ]);
    await author.game.touch("touchStart", first);
    await author.fingers("touchStart", first, second);
    await author.fingers("touchMove", first, wide);
    await author.fingers("touchEnd");
    const after = await author.settled();
    assert.deepEqual(after.map, before.map);
    assert.ok(after.targets.cave.width > 2 * before.targets.cave.width);
  });

  it("draws by keys, zooms by the wheel, and then runs no frames", async (t) => {
    const author = await start(t, DESKTOP);
    const { game } = author;
    const before = await author.editor();
    for (const key of ["5", "l", "down", "down", "down", "Space", "right", "right", "Space"]) {
      await game.press(key);
    }
    const { map, cursor } = await author.settled();
    assert.equal(map[cursor.y].slice(cursor.x - 2, cursor.x + 1), "www");

    await game.page.mouse.move(400, 300);
    await game.page.mouse.wheel(0, -100);
    await game.page.waitForFunction(
      (width) => window.rockfall.state().editor.targets.cave.width > width,
      before.targets.cave.width,
      { polling: 20 },
    );
    await game.wait(2000, 20);
    const frames = () => game.page.evaluate(() => window.framesRun);
    const rested = await frames();
    await game.wait(1000);
    assert.equal(await frames(), rested);
  });

  for (const [way, device] of Object.entries({ upright: PHONE, sideways: ON_ITS_SIDE })) {
    it(`has every classic brush within a finger's reach, on a phone held ${way}`, async (t) => {
      const author = await start(t, device, "New classic cave");
      for (const button of ["more", "GRAVESTONE", "select"]) {
        await author.press(button);
        for (const [name, box] of Object.entries((await author.editor()).targets)) {
          const fits =
            box.x + box.width <= device.viewport.width + 1 &&
            box.y + box.height <= device.viewport.height + 1;
          assert.ok(name === "cave" || (fits && box.width >= 48 && box.height >= 48), name);
        }
      }
      assert.equal((await author.editor()).brush, "GRAVESTONE");

      await author.press("pencil", "more", "group-devices", "TELEPORTER");
      await author.stroke([20, 10]);
      const { map, others } = await author.settled();
      assert.equal(map[10][20], "_");
      assert.deepEqual(others, [{ x: 20, y: 10, element: "TELEPORTER" }]);
    });
  }
});
