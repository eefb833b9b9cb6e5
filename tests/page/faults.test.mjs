// The page at its limits, after a trap, and after losing its canvases.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, useBrowser } from "./game.mjs";

const LARGEST_MAZE = `[cave]
Size=256 256
[objects]
Maze=0 0 255 255 1 1 50 1 1 1 1 1 WALL DIRT perfect
Point=0 0 INBOX
Point=254 254 OUTBOX
[/objects]
[/cave]`;

// Runs in the page. Once `window.trap` is set, the module traps in the middle of drawing.
function addTrap() {
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...words) {
    if (window.trap) {
      throw new WebAssembly.RuntimeError("unreachable");
    }
    drawImage.apply(this, words);
  };
}

// Runs in the page: the module traps as it takes its next text.
function trapOnText() {
  Uint8Array.prototype.set = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

// Runs in the page. `window.loseCanvases()` does what a reset of the browser's graphics does.
function addCanvasLoss() {
  const contexts = new Set();
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...words) {
    const context = getContext.apply(this, words);
    contexts.add(context);
    return context;
  };
  window.loseCanvases = () => {
    for (const context of contexts) {
      context.reset();
      context.canvas.dispatchEvent(new Event("contextrestored"));
    }
  };
}

describe("the page", () => {
  const open = useBrowser();

  it("digs the largest maze within its stack", async (t) => {
    const game = await open(t, DESKTOP);
    await game.paste(LARGEST_MAZE);
    await game.choose("Play cave 1");
    const { map } = await game.state();
    // 128 x 128 rooms and the doors between them, less the entrance and the exit.
    assert.equal(map.join("").split(".").length - 1, 2 * 128 * 128 - 3);
  });

  it("says when it has trapped, and leaves the save alone", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1", realTime: true, prepare: addTrap });
    await game.press("m");
    await game.press("Space");
    await game.page.evaluate(() => (window.trap = true));
    await game.page.getByText("Rockfall has stopped").waitFor();
    const stored = () => game.page.evaluate(() => localStorage.getItem("rockfall/save"));
    const before = await stored();
    assert.match(before, /Muted=1/);
    await game.press("m");
    assert.equal(await stored(), before);
    await game.page.close();
    assert.match(game.faults.splice(0)[0], /unreachable/);
  });

  it("says when it has trapped on opening a file", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1" });
    await game.press("KeyP");
    await game.page.evaluate(trapOnText);
    await game.paste("[cave]");
    await game.page.getByText("Rockfall has stopped").waitFor();
    await game.page.close();
    assert.match(game.faults.splice(0)[0], /unreachable/);
  });

  it("draws the same picture after its canvases were wiped, even while paused", async (t) => {
    const game = await open(t, DESKTOP, { link: "#dash/1", prepare: addCanvasLoss });
    await game.press("KeyP", 1000);
    const picture = () => game.page.evaluate(() => document.getElementById("cave").toDataURL());
    const before = await picture();
    await game.page.evaluate(() => window.loseCanvases());
    assert.ok((await picture()) !== before);
    await game.wait(40);
    assert.ok((await picture()) === before);
  });
});
