// Draws the game's frames on a canvas. art/frame.hpp defines what is read here.

/** @import { Core } from "./core.js" */

const QUAD_WORDS = 11;
const UPLOAD_WORDS = 5;
const NO_TEXTURE = -1;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

export class Display {
  #core;
  #screen;
  /** @type {CanvasRenderingContext2D[]} */
  #textures = [];
  #size = { width: 1, height: 1 };

  /**
   * @param {Core} core
   * @param {HTMLCanvasElement} canvas
   */
  constructor(core, canvas) {
    this.#core = core;
    this.#screen = contextOf(canvas, { alpha: false });
  }

  /** Tells the game the canvas's size in device pixels. */
  measure() {
    const box = this.#screen.canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(box.height * devicePixelRatio));
    this.#size = { width, height };
    this.#core.exports.resize(this.#core.page, width, height, devicePixelRatio);
  }

  draw() {
    const core = this.#core;
    const quads = core.items(core.exports.draw(core.page));
    const uploads = core.items(core.exports.uploads(core.page));
    const words = new Int32Array(core.memory, uploads.address, uploads.count * UPLOAD_WORDS);
    for (let at = 0; at < words.length; at += UPLOAD_WORDS) {
      this.#upload(words.subarray(at, at + UPLOAD_WORDS));
    }
    fit(this.#screen.canvas, this.#size);
    this.#drawQuads(new Int32Array(core.memory, quads.address, quads.count * QUAD_WORDS));
  }

  /** @param {Int32Array} upload */
  #upload([id, x, y, changedWidth, changedHeight]) {
    const core = this.#core;
    const { address, count } = core.items(core.exports.texture(core.page, id));
    const width = core.exports.textureWidth(core.page, id);
    const picture = { address, width, height: count / width };
    const texture = (this.#textures[id] ??= contextOf(document.createElement("canvas")));
    fit(texture.canvas, picture);
    texture.putImageData(core.image(picture), 0, 0, x, y, changedWidth, changedHeight);
  }

  /** @param {Int32Array} words */
  #drawQuads(words) {
    const screen = this.#screen;
    let alpha = -1;
    let blend = -1;
    for (let at = 0; at < words.length; at += QUAD_WORDS) {
      const colour = words[at + 9];
      if (alpha !== colour >>> 24) {
        alpha = colour >>> 24;
        screen.globalAlpha = alpha / 255;
      }
      if (blend !== (words[at + 10] & 255)) {
        blend = words[at + 10] & 255;
        screen.globalCompositeOperation = blend ? "lighter" : "source-over";
      }
      if (words[at] === NO_TEXTURE) {
        screen.fillStyle = `rgb(${colour & 255} ${(colour >> 8) & 255} ${(colour >> 16) & 255})`;
        screen.fillRect(words[at + 5], words[at + 6], words[at + 7], words[at + 8]);
      } else {
        screen.drawImage(
          this.#textures[words[at]].canvas,
          words[at + 1], words[at + 2], words[at + 3], words[at + 4],
          words[at + 5], words[at + 6], words[at + 7], words[at + 8],
        );
      }
    }
  }
}

/**
 * Setting a canvas's size wipes it, even when the size is the same.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} size
 */
function fit(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}
