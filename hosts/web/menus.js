// Shows the game's menu model (menus/menu.hpp) as HTML controls.

import { MenuCard } from "./menu_card.js";
import { MenuPictures } from "./menu_pictures.js";

/**
 * @import { Core } from "./core.js"
 * @import { Menu } from "./menu_card.js"
 */

const SCROLL_STEP = 80;

export class Menus {
  #core;
  #root;
  #changed;
  #pictures;
  /** @type {MenuCard | null} */
  #card = null;
  /** Tells one opening of a menu from another. */
  #name = "";
  #outline = "";

  /**
   * @param {Core} core
   * @param {HTMLElement} root
   * @param {() => void} changed Called after the player has made a choice.
   */
  constructor(core, root, changed) {
    this.#core = core;
    this.#root = root;
    this.#changed = changed;
    this.#pictures = new MenuPictures(core);
  }

  get open() {
    return !this.#root.hidden;
  }

  /** Changes whenever controls may have moved. It is empty while no menu is open. */
  get outline() {
    return this.#outline;
  }

  /**
   * Names the control that an event reached, together with its menu.
   * @param {EventTarget | null} target
   */
  controlAt(target) {
    const row = target instanceof Element ? target.closest(".controls > *") : null;
    const field = row?.querySelector("[data-control]") ?? row;
    return `${this.#name}/${field?.getAttribute("data-control") ?? ""}`;
  }

  /** Paints the pictures again, in case the browser has wiped them. */
  repaint() {
    this.#root.querySelectorAll("canvas").forEach((canvas) => this.#pictures.repaint(canvas));
  }

  resize() {
    this.#card?.spaceList();
  }

  /** Brings the HTML up to date with the game. */
  update() {
    const changed = this.#core.exports.changedMenu(this.#core.page);
    if (!changed) {
      return;
    }
    const menu = /** @type {Menu | null} */ (JSON.parse(this.#core.text(changed)));
    this.#root.hidden = !menu;
    const highContrast = Boolean(this.#core.exports.highContrast(this.#core.page));
    document.documentElement.classList.toggle("high-contrast", highContrast);
    if (menu) {
      this.#show(menu);
    } else {
      this.#root.replaceChildren();
      this.#card = null;
      this.#root.dataset.menu = this.#name = this.#outline = "";
    }
  }

  /**
   * @param {number} direction
   * @returns {boolean} False at that end of the menu.
   */
  scroll(direction) {
    const body = this.#card?.body ?? this.#root;
    const before = body.scrollTop;
    body.scrollTop += direction * SCROLL_STEP;
    return body.scrollTop !== before;
  }

  /** @param {Menu} menu */
  #show(menu) {
    const name = `${menu.id}/${menu.openings}`;
    const opening = name !== this.#name;
    this.#name = name;
    const words = [menu.title, menu.subtitle, ...menu.passages.map(({ text }) => text)];
    this.#outline = JSON.stringify([name, words, menu.controls.map(({ id }) => id)]);
    this.#root.className = menu.style;
    if (opening || !this.#card) {
      this.#card = new MenuCard(menu, this.#core, this.#pictures, this.#changed);
      this.#root.dataset.menu = menu.id;
      this.#root.replaceChildren(this.#card.element);
    }
    this.#card.show(menu, opening);
  }
}
