// The lessons, as a newcomer meets them on the page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { ON_ITS_SIDE, PHONE, touchPad, useBrowser } from "./game.mjs";

const FIRST_LESSON = "right right right right down up right right right right".split(" ");

describe("the lessons on the page", () => {
  const open = useBrowser();

  it("can be played by touch, left, taken up again and skipped", async (t) => {
    const game = await open(t, PHONE);
    for (const button of [/^Dash/, "New to digging?"]) {
      await game.choose(button);
    }
    assert.match(await game.page.getByRole("status").textContent(), /Lesson 1.*three diamonds/);
    const pad = touchPad(game, (await game.state()).targets);
    for (const way of FIRST_LESSON) {
      await pad.move(way);
      await game.wait(200);
    }
    assert.equal((await game.state()).outcome, "won");

    await game.reload();
    for (const button of [/^Dash/, /^Lessons/, /^2\. /]) {
      await game.choose(button);
    }
    await game.press("Escape");
    await game.choose("Stuck?");
    await game.choose("Skip all lessons");
    assert.equal((await game.state()).screen, "caves");
  });

  it("leave the title short enough for a small phone, either way up", async (t) => {
    for (const device of [PHONE, ON_ITS_SIDE]) {
      const game = await open(t, device);
      const hidden = await game.page.locator("#menu .body").evaluate((m) => m.scrollHeight - m.clientHeight);
      assert.equal(hidden, 0, JSON.stringify(device.viewport));
    }
  });
});
