// Draws the game's frames on a canvas. art/frame.hpp defines what is read here.

/** @import { Core } from "./core.js" */

// Where each field starts, in words.
const Quad = { texture: 0, source: 1, target: 5, colour: 9, blend: 10 };
const QUAD_WORDS = 11;
// The blend is one byte, and the rest of its word is padding.
const BLEND_BITS = 0xff;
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
  #wiped = false;
  #onRestored;

  /**
   * @param {Core} core
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onRestored Called when a canvas is blank after a reset of the graphics.
   */
  constructor(core, canvas, onRestored) {
    this.#core = core;
    this.#onRestored = onRestored;
    this.#screen = this.#watchedContext(canvas, { alpha: false });
  }

  /** Makes the next frame upload every texture again. */
  forgetTextures() {
    this.#wiped = true;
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
      this.#upload(words[at], words.subarray(at + 1, at + UPLOAD_WORDS));
    }
    if (this.#wiped) {
      this.#wiped = false;
      this.#textures.forEach((_, id) => this.#upload(id));
    }
    fit(this.#screen.canvas, this.#size);
    this.#drawQuads(new Int32Array(core.memory, quads.address, quads.count * QUAD_WORDS));
  }

  /**
   * @param {number} id
   * @param {Int32Array} [changed] Its x, y, width and height; by default all of the texture.
   */
  #upload(id, changed) {
    const core = this.#core;
    const { address, count } = core.items(core.exports.texture(core.page, id));
    const width = core.exports.textureWidth(core.page, id);
    const picture = { address, width, height: count / width };
    const texture = (this.#textures[id] ??= this.#watchedContext(document.createElement("canvas")));
    const [x, y, changedWidth, changedHeight] = changed ?? [0, 0, width, picture.height];
    fit(texture.canvas, picture);
    texture.putImageData(core.image(picture), 0, 0, x, y, changedWidth, changedHeight);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {CanvasRenderingContext2DSettings} [settings]
   */
  #watchedContext(canvas, settings) {
    canvas.addEventListener("contextrestored", this.#onRestored);
    return contextOf(canvas, settings);
  }

  /** @param {Int32Array} words */
  #drawQuads(words) {
    const screen = this.#screen;
    let alpha = -1;
    let blend = -1;
    for (let at = 0; at < words.length; at += QUAD_WORDS) {
      const texture = words[at + Quad.texture];
      const source = at + Quad.source;
      const target = at + Quad.target;
      const colour = words[at + Quad.colour];
      if (alpha !== colour >>> 24) {
        alpha = colour >>> 24;
        screen.globalAlpha = alpha / 255;
      }
      if (blend !== (words[at + Quad.blend] & BLEND_BITS)) {
        blend = words[at + Quad.blend] & BLEND_BITS;
        screen.globalCompositeOperation = blend ? "lighter" : "source-over";
      }
      if (texture === NO_TEXTURE) {
        screen.fillStyle = `rgb(${colour & 255} ${(colour >> 8) & 255} ${(colour >> 16) & 255})`;
        screen.fillRect(words[target], words[target + 1], words[target + 2], words[target + 3]);
      } else {
        screen.drawImage(
          this.#textures[texture].canvas,
          words[source], words[source + 1], words[source + 2], words[source + 3],
          words[target], words[target + 1], words[target + 2], words[target + 3],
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
