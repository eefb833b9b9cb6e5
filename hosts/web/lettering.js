// Gives the game's font to the page, and lends the browser's fonts to the game: the imports of
// browser_text.cpp.

import { element } from "./elements.js";

/** @import { Core } from "./core.js" */

// Every line is laid out at this size and then scaled, so that its width is in proportion.
const EM = 100;
// Most fonts' letters are taller than the game's. So a line is set this much smaller, with the
// game's font enlarged to make up for it.
const FALLBACK_SCALE = 0.88;
const FONT = `700 ${EM * FALLBACK_SCALE}px "League Spartan Enlarged", system-ui, sans-serif`;
const COMBINING = /[\p{Mark}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]/u;
const MOST_WIDTHS_KEPT = 2000;

export class Lettering {
  #core;
  /** @type {CanvasRenderingContext2D | undefined} */
  #context;
  /** @type {Map<string, number>} The game measures its text again in each frame. */
  #widths = new Map();

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  async addFont() {
    const file = this.#core.bytes(this.#core.exports.font(this.#core.page)).slice();
    const enlarged = { weight: "700", sizeAdjust: `${100 / FALLBACK_SCALE}%` };
    const face = new FontFace("League Spartan Enlarged", file, enlarged);
    document.fonts.add(new FontFace("League Spartan", file, { weight: "700" }));
    document.fonts.add(face);
    // A browser that refuses fonts of a page's own uses its own for the whole line.
    await face.load().catch(() => {});
  }

  imports() {
    return {
      measureLine: this.#measure.bind(this),
      paintLine: this.#paint.bind(this),
      isCombining: (/** @type {number} */ code) => COMBINING.test(String.fromCodePoint(code)),
    };
  }

  /**
   * The two marks round the text let its first letter decide which way it runs.
   * @param {number} line
   */
  #textOf(line) {
    return `\u2068${this.#core.text(line)}\u2069`;
  }

  /** A canvas with nothing on it. */
  #blank(width = 1, height = 1) {
    this.#context ??= /** @type {CanvasRenderingContext2D} */ (
      element("canvas").getContext("2d", { willReadFrequently: true })
    );
    Object.assign(this.#context.canvas, { width, height });
    this.#context.font = FONT;
    return this.#context;
  }

  /** @param {number} line */
  #measure(line) {
    const text = this.#textOf(line);
    if (this.#widths.size > MOST_WIDTHS_KEPT) {
      this.#widths.clear();
    }
    const ems = this.#widths.get(text) ?? (this.#context ?? this.#blank()).measureText(text).width / EM;
    this.#widths.set(text, ems);
    return ems;
  }

  /**
   * @param {number} line
   * @param {number} size
   * @param {number} address Of pixels that have the text's colour.
   * @param {number} width
   * @param {number} height
   * @param {number} x
   * @param {number} y
   */
  #paint(line, size, address, width, height, x, y) {
    const { data } = this.#core.image({ address: address >>> 0, width, height });
    const context = this.#blank(width, height);
    context.fillStyle = `rgb(${data.subarray(0, 3)})`;
    context.setTransform(size / EM, 0, 0, size / EM, x, y);
    context.fillText(this.#textOf(line), 0, 0);
    data.set(context.getImageData(0, 0, width, height).data);
  }
}
