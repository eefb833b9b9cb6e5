// Names in scripts that the game's own font lacks. These tests need only a font with Cyrillic letters.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { example } from "../cli/program.mjs";
import { DESKTOP, PHONE, useBrowser } from "./game.mjs";

// Runs in the page. Notes each line that the browser paints, and whether it touches an edge.
function watchLines() {
  window.lines = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    fillText.call(this, text, ...rest);
    const { width, height } = this.canvas;
    const hasInk = (box) => this.getImageData(...box).data.some(Boolean);
    const edges = [[0, 0, width, 1], [0, height - 1, width, 1], [0, 0, 1, height], [width - 1, 0, 1, height]];
    window.lines.push({ text: text.replace(/[\u2068\u2069]/g, ""), isCutOff: edges.some(hasInk) });
  };
}

describe("a cave's name in the page", () => {
  const open = useBrowser();

  async function play(t, device, name) {
    const game = await open(t, device, { prepare: watchLines });
    await game.paste(example.replace("Café", name));
    await game.choose("Play cave 1");
    return game;
  }
  const linesOf = (game) => game.page.evaluate(() => window.lines);

  it("is drawn in its own letters", async (t) => {
    // The readouts at the top, where nothing moves.
    const readoutsWith = async (name) =>
      (await play(t, DESKTOP, name)).page.screenshot({ clip: { x: 0, y: 0, width: 800, height: 48 } });
    const pit = await readoutsWith("Яма");
    assert.ok(pit.equals(await readoutsWith("Яма")));
    assert.ok(!pit.equals(await readoutsWith("Ямы")));
  });

  it("goes to the browser as a whole line, with room for all of it", async (t) => {
    const name = "كهف Ẳ Дџ";
    const lines = await linesOf(await play(t, DESKTOP, name));
    assert.ok(lines.some(({ text }) => text === name), JSON.stringify(lines));
    assert.deepEqual(lines.filter(({ isCutOff }) => isCutOff), []);
  });

  it("is shortened between letters, and not between a letter and its marks", async (t) => {
    const letter = "कि\u0902";
    const lines = await linesOf(await play(t, PHONE, letter.repeat(50)));
    const shortened = lines.filter(({ text }) => text.endsWith("..."));
    assert.notDeepEqual(shortened, []);
    shortened.forEach(({ text }) => assert.equal(text.replaceAll(letter, ""), "..."));
  });
});
