// The canvases that show a menu's pictures.

import { contextOf } from "./display.js";
import { element } from "./elements.js";

/** @import { Core } from "./core.js" */

/** @typedef {{address: number, width: number, height: number} | null} Picture */

export class MenuPictures {
  #core;
  /** @type {WeakMap<HTMLCanvasElement, Picture>} */
  #shown = new WeakMap();

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {Picture} picture */
  canvasFor(picture = null) {
    const canvas = element("canvas", { width: 1, height: 1 });
    canvas.setAttribute("aria-hidden", "true");
    this.show(canvas, picture);
    return canvas;
  }

  /**
   * The game holds a menu's pictures until it has handed over the next menu, so from one menu to the
   * next the same address is the same picture.
   * @param {HTMLCanvasElement} canvas
   * @param {Picture} picture
   */
  show(canvas, picture) {
    const changed = picture?.address !== this.#shown.get(canvas)?.address;
    this.#shown.set(canvas, picture);
    canvas.hidden = !picture;
    if (picture && changed) {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.style.width = `${picture.width / devicePixelRatio}px`;
      this.repaint(canvas);
    }
  }

  /** @param {HTMLCanvasElement} canvas It must be in the menu that is shown. */
  repaint(canvas) {
    const picture = this.#shown.get(canvas);
    if (picture) {
      contextOf(canvas).putImageData(this.#core.image(picture), 0, 0);
    }
  }
}
