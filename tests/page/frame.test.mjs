// The game in a frame of another page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { PHONE, useBrowser } from "./game.mjs";
import { serve } from "./server.mjs";

const OUTER = `<meta name="viewport" content="width=device-width"><body style="margin: 0"><input>
<iframe sandbox="allow-scripts" src="/#dash/1" style="width: 100%; height: 580px; border: 0"></iframe>`;

describe("in a sandboxed frame, the game", () => {
  const open = useBrowser();

  async function openFramed(t) {
    const { page } = await open(t, PHONE, { realTime: true });
    await page.goto(`${await serve(t, { "/outer": OUTER })}outer`);
    const [frame] = page.mainFrame().childFrames();
    await frame.waitForFunction(() => window.rockfall);
    return { page, frame };
  }

  async function exportSave({ page, frame }) {
    await frame.locator("#cave").tap();
    await page.keyboard.press("Escape");
    // The sandbox blocks storage too, so the pause menu offers the save as a file.
    await frame.locator("[data-control=export]").press("Enter");
    return frame.locator("#menu").innerText();
  }

  it("takes the keyboard's focus at a touch", async (t) => {
    const { page, frame } = await openFramed(t);
    await page.locator("input").focus();
    await frame.locator("#cave").tap();
    await page.keyboard.press("p");
    await frame.waitForFunction(() => window.rockfall.state().screen === "paused");
    assert.equal(await page.locator("input").inputValue(), "");
  });

  it("says that downloads may be forbidden", async (t) => {
    assert.match(await exportSave(await openFramed(t)), /forbids downloads/);
  });

  it("does not claim that a file is ready", async (t) => {
    assert.doesNotMatch(await exportSave(await openFramed(t)), /ready/);
  });
});
