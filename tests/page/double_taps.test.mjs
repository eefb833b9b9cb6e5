// The second half of a double tap or double click presses nothing that the first half brought up.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, ON_ITS_SIDE, PHONE, centreOf, useBrowser } from "./game.mjs";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

// Presses with whatever the device has, and lets `ms` pass.
async function press(game, device, { x, y }, ms) {
  await (device.hasTouch ? game.page.touchscreen.tap(x, y) : game.page.mouse.click(x, y));
  await game.wait(ms);
}

async function placeOf(game, control) {
  const field = game.page.locator(`[data-control="${control}"]`);
  await field.scrollIntoViewIfNeeded();
  return centreOf(await field.boundingBox());
}

// Everything that a stray press could change.
async function everything(game) {
  const { screen, focus, mode, cave, miner, lives } = await game.state();
  const stored = await game.page.evaluate(() => localStorage.getItem("rockfall/save"));
  return { screen, focus, mode, cave, miner, lives, stored };
}

// Presses twice, a little apart. Gives the screen, which the second press must have left alone.
async function doublePress(game, device, place) {
  await game.hesitate();
  await press(game, device, place, 250);
  const afterFirst = await everything(game);
  await press(game, device, { x: place.x - 5, y: place.y + 5 }, 250);
  assert.deepEqual(await everything(game), afterFirst);
  return afterFirst.screen;
}

describe("a double tap", () => {
  const open = useBrowser();

  for (const device of [phone(360, 640), phone(360, 740), phone(412, 780), ON_ITS_SIDE, DESKTOP]) {
    const { width, height } = device.viewport;
    it(`does only what its first half does, at ${width}x${height}`, async (t) => {
      const game = await open(t, device);
      const twice = async (control) => doublePress(game, device, await placeOf(game, control));
      const pause = async () => centreOf((await game.state()).targets.pause);
      for (const course of ["campaign", "dash"]) {
        if (course === "dash") {
          assert.equal(await twice(course), "caves");
        }
        assert.equal(await twice(course === "dash" ? "play" : course), "playing");
        assert.equal((await game.state()).steps, 0);
        assert.equal(await doublePress(game, device, await pause()), "paused");
        assert.equal(await twice("resume"), "playing");
        assert.equal(await doublePress(game, device, await pause()), "paused");
        assert.equal(await twice("settings"), "settings");
        assert.equal(await twice("back"), "paused");
        assert.equal(await twice("leave"), "title");
      }
    });
  }

  // Opens the settings from the pause menu, and gives the place of that click.
  async function openSettings(t) {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("Escape");
    const place = await placeOf(game, "settings");
    await press(game, DESKTOP, place, 50);
    return { game, place };
  }

  it("is over after half a second", async (t) => {
    const { game, place } = await openSettings(t);
    await game.wait(450);
    const opened = await everything(game);
    await press(game, DESKTOP, place, 50);
    assert.notDeepEqual(await everything(game), opened);
  });

  it("delays neither keys nor a screen reader", async (t) => {
    const { game, place } = await openSettings(t);
    await press(game, DESKTOP, place, 10);
    await game.page.locator("[data-control=back]").evaluate((button) => button.click());
    assert.equal((await game.state()).screen, "paused");
    await game.press("Enter");
    assert.equal((await game.state()).screen, "settings");
  });

  it("counts twice on a control that stays where it is", async (t) => {
    const { game } = await openSettings(t);
    await game.hesitate();
    const toggle = game.page.getByRole("checkbox").first();
    const was = await toggle.isChecked();
    for (const expected of [!was, was]) {
      await press(game, DESKTOP, centreOf(await toggle.boundingBox()), 100);
      assert.equal(await toggle.isChecked(), expected);
    }
  });
});
