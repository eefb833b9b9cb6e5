// Moves a list's tiles: by dragging with a mouse, or with a finger that has first rested on one.

import { contextOf } from "./display.js";
import { element } from "./elements.js";

/** @import { TileGrid } from "./menu_card.js" */

const LONG_PRESS_MS = 400;
// These are in CSS pixels.
const DRAG_THRESHOLD = 10;
const EDGE_REACH = 48;
const TOP_SCROLL_SPEED = 0.9; // In a millisecond.

/**
 * @typedef {object} List
 * @property {HTMLElement} body What scrolls.
 * @property {HTMLElement} tiles
 * @property {() => TileGrid} grid
 * @property {() => number} pitch From one row of tiles to the next.
 * @property {(from: number, to: number) => void} move
 */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * A picture of the tile, which goes with the pointer. The tile itself may scroll out of the page.
 * @param {HTMLElement} tile
 * @param {PointerEvent} press
 */
function likenessOf(tile, { clientX, clientY }) {
  const copy = /** @type {HTMLElement} */ (tile.cloneNode(true));
  delete copy.dataset.control;
  const pictures = tile.querySelectorAll("canvas");
  copy.querySelectorAll("canvas").forEach((canvas, at) => contextOf(canvas).drawImage(pictures[at], 0, 0));
  const likeness = element("div", { className: "controls tiles carried", inert: true }, copy);
  const { left, top, width } = tile.getBoundingClientRect();
  const transformOrigin = `${clientX - left}px ${clientY - top}px`;
  Object.assign(likeness.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, transformOrigin });
  return likeness;
}

/** One press on a tile, from when it goes down until it is let go. */
class TilePress {
  #list;
  #tile;
  #start;
  #latest;
  #from;
  #to;
  #timer;
  #listeners = new AbortController();
  /** @type {HTMLElement | null} It is there once the tile has been picked up. */
  #likeness = null;

  /**
   * @param {List} list
   * @param {HTMLElement} tile
   * @param {PointerEvent} press
   */
  constructor(list, tile, press) {
    this.#list = list;
    this.#tile = tile;
    this.#start = this.#latest = press;
    this.#from = this.#to = list.grid().first + [...list.tiles.children].indexOf(tile);
    this.#timer = press.pointerType === "mouse" ? 0 : setTimeout(() => this.#pickUp(), LONG_PRESS_MS);
    const options = { signal: this.#listeners.signal, capture: true, passive: false };
    addEventListener("pointermove", (event) => this.#follow(event), options);
    addEventListener("pointerup", () => this.#drop(), options);
    addEventListener("pointercancel", () => this.end(), options);
    addEventListener("keydown", (event) => this.#putBack(event), options);
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // A touch goes on reporting to its tile, even once that has left the page.
    tile.addEventListener("touchmove", (event) => this.dragged && event.preventDefault(), options);
  }

  get dragged() {
    return this.#likeness !== null;
  }

  end() {
    clearTimeout(this.#timer);
    this.#listeners.abort();
    this.#likeness?.remove();
    const { tiles } = this.#list;
    tiles.classList.remove("sorting");
    for (const tile of /** @type {HTMLElement[]} */ ([...tiles.children])) {
      tile.style.translate = tile.style.opacity = "";
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (event.pointerId !== this.#start.pointerId) {
      return;
    }
    this.#latest = event;
    const [x, y] = [event.clientX - this.#start.clientX, event.clientY - this.#start.clientY];
    if (!this.dragged && Math.hypot(x, y) > DRAG_THRESHOLD) {
      if (event.pointerType === "mouse") {
        this.#pickUp();
      } else {
        this.end();
      }
    }
    if (this.#likeness) {
      this.#likeness.style.translate = `${x}px ${y}px`;
      this.#aim();
    }
  }

  #pickUp() {
    const { body, tiles } = this.#list;
    this.#likeness = likenessOf(this.#tile, this.#start);
    body.after(this.#likeness);
    tiles.classList.add("sorting");
    this.#aim();
    requestAnimationFrame((now) => this.#scrollNearEdges(now, now));
  }

  /**
   * @param {number} before
   * @param {number} now
   */
  #scrollNearEdges(before, now) {
    const { body } = this.#list;
    if (!body.isConnected) {
      this.end();
    }
    if (!this.#listeners.signal.aborted) {
      const { top, bottom } = body.getBoundingClientRect();
      const nearness = (/** @type {number} */ distance) => clamp(1 - distance / EDGE_REACH, 0, 1);
      const y = this.#latest.clientY;
      body.scrollTop += (nearness(bottom - y) - nearness(y - top)) * TOP_SCROLL_SPEED * (now - before);
      this.#aim();
      requestAnimationFrame((next) => this.#scrollNearEdges(now, next));
    }
  }

  /** Finds the place under the pointer, and shifts the other tiles to leave a gap there. */
  #aim() {
    const { body, tiles } = this.#list;
    const { columns, total, first } = this.#list.grid();
    const view = body.getBoundingClientRect();
    const { left, top, width } = tiles.getBoundingClientRect();
    const gap = parseFloat(getComputedStyle(tiles).columnGap);
    const [across, down] = [(width + gap) / columns, this.#list.pitch()];
    const rowOf = (/** @type {number} */ place) => Math.floor(place / columns);
    const y = clamp(this.#latest.clientY, view.top, view.bottom);
    const row = clamp(Math.floor((y - top) / down), 0, rowOf(total - 1));
    const column = clamp(Math.floor((this.#latest.clientX - left) / across), 0, columns - 1);
    this.#to = Math.min(row * columns + column, total - 1);

    /** @type {(from: number, to: number) => string} */
    const shift = (from, to) =>
      `${((to % columns) - (from % columns)) * across}px ${(rowOf(to) - rowOf(from)) * down}px`;
    /** @type {HTMLElement[]} */ ([...tiles.children]).forEach(({ style }, at) => {
      const place = first + at;
      const without = place > this.#from ? place - 1 : place;
      style.opacity = place === this.#from ? "0" : "";
      style.translate = place === this.#from ? "" : shift(place, without >= this.#to ? without + 1 : without);
    });
    tiles.style.setProperty("--landing", shift(0, this.#to));
    tiles.style.setProperty("--tile-width", `${across - gap}px`);
    tiles.style.setProperty("--tile-height", `${down - gap}px`);
  }

  #drop() {
    this.end();
    if (this.#to !== this.#from && this.#list.body.isConnected) {
      this.#list.move(this.#from, this.#to);
    }
  }

  /** @param {KeyboardEvent} event */
  #putBack(event) {
    if (this.dragged && event.key === "Escape") {
      event.stopPropagation();
      this.end();
    }
  }
}

/** @param {List} list */
export function listenToDrags(list) {
  /** @type {TilePress | null} */
  let press = null;
  list.tiles.addEventListener("pointerdown", (event) => {
    const tile = event.target instanceof Element ? event.target.closest(".tile") : null;
    press?.end();
    const starts = tile instanceof HTMLElement && list.grid().reorders && event.isPrimary && event.button === 0;
    press = starts ? new TilePress(list, tile, event) : null;
  });
  // A browser lets a touch be kept from scrolling only if something listened before it began.
  list.tiles.addEventListener("touchmove", () => {}, { passive: false });
  // A click that no pointer made has a count of 0.
  list.tiles.addEventListener("click", (event) => press?.dragged && event.detail > 0 && event.stopPropagation(), true);
}
