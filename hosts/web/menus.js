// Shows the game's menu model (menus/menu.hpp) as HTML controls. Text is only ever set as text.

import { contextOf } from "./display.js";

/** @import { Core } from "./core.js" */

/**
 * @typedef {{address: number, width: number, height: number} | null} Picture
 * @typedef {{heading: string, text: string, picture: Picture}} Passage
 * @typedef {object} Control
 * @property {"button" | "toggle" | "number" | "list" | "text"} kind
 * @property {string} id
 * @property {string} label
 * @property {string} note
 * @property {number} value
 * @property {number} minimum
 * @property {number} maximum
 * @property {number} step
 * @property {string[]} options
 * @property {string} entry
 * @property {Picture} picture
 * @property {boolean} primary
 * @property {boolean} compact
 * @property {boolean} tile
 * @property {boolean} typed
 * @typedef {{id: string, style: string, title: string, passages: Passage[], controls: Control[],
 *   backdrop: Picture, columns: number, focus: number}} Menu
 * @typedef {HTMLButtonElement | HTMLInputElement | HTMLSelectElement} Field
 */

const SCROLL_STEP = 80;
const INPUT_TYPES = { toggle: "checkbox", number: "range" };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | null)[]} children Empty ones are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/**
 * A menu's structure as text. It leaves out values, ranges, the focus and the pictures of tiles,
 * which can all change without new elements.
 * @param {Menu} menu
 */
function outlineOf(menu) {
  const controls = menu.controls.map((one) => (one.tile ? { ...one, picture: null } : one));
  return JSON.stringify({ ...menu, controls }, (key, value) =>
    ["focus", "value", "entry", "minimum", "maximum"].includes(key) ? undefined : value,
  );
}

export class Menus {
  #core;
  #root;
  #changed;
  #outline = "";
  /** @type {Field[]} */
  #fields = [];
  /** Tells one menu from another, even two notices. */
  #name = "";
  /** @type {WeakMap<HTMLCanvasElement, ImageData>} */
  #pictures = new WeakMap();

  /**
   * @param {Core} core
   * @param {HTMLElement} root
   * @param {() => void} changed Called after the player has made a choice.
   */
  constructor(core, root, changed) {
    this.#core = core;
    this.#root = root;
    this.#changed = changed;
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
    const field = this.#fields.find((one) => row?.contains(one));
    return `${this.#name}/${field?.dataset.control ?? ""}`;
  }

  /** Paints the pictures again, in case the browser has wiped them. */
  repaint() {
    for (const canvas of this.#root.querySelectorAll("canvas")) {
      const pixels = /** @type {ImageData} */ (this.#pictures.get(canvas));
      contextOf(canvas).putImageData(pixels, 0, 0);
    }
  }

  /** Brings the HTML up to date with the game. */
  update() {
    const changed = this.#core.exports.changedMenu(this.#core.page);
    if (!changed) {
      return;
    }
    const menu = /** @type {Menu | null} */ (JSON.parse(this.#core.text(changed)));
    this.#root.hidden = !menu;
    this.#name = menu ? `${menu.id}/${menu.title}` : "";
    const highContrast = Boolean(this.#core.exports.highContrast(this.#core.page));
    document.documentElement.classList.toggle("high-contrast", highContrast);
    if (menu) {
      this.#show(menu);
    } else {
      this.#root.replaceChildren();
      this.#root.dataset.menu = this.#outline = "";
    }
  }

  /**
   * @param {number} direction
   * @returns {boolean} False at that end of the menu.
   */
  scroll(direction) {
    const before = this.#root.scrollTop;
    this.#root.scrollTop += direction * SCROLL_STEP;
    return this.#root.scrollTop !== before;
  }

  /** @param {Menu} menu */
  #show(menu) {
    const opened = this.#root.dataset.menu !== menu.id;
    const scrolled = opened ? 0 : this.#root.scrollTop;
    // Elements are kept where they can be, or a slider would be lost in the middle of a drag.
    if (this.#outline !== outlineOf(menu)) {
      this.#outline = outlineOf(menu);
      this.#root.dataset.menu = menu.id;
      this.#root.className = menu.style;
      this.#root.style.setProperty("--columns", `${menu.columns}`);
      this.#root.replaceChildren(this.#card(menu));
      this.#root.scrollTop = scrolled;
    }
    menu.controls.forEach((control, position) => {
      fillIn(this.#fields[position], control);
      // A picture is put in once: replacing it under a finger would lose the tap.
      if (control.picture) {
        const frame = this.#fields[position].querySelector(".frame:empty");
        frame?.append(this.#picture(control.picture) ?? "");
      }
    });
    this.#fields[menu.focus].focus({ preventScroll: opened && menu.style === "page" });
  }

  /** @param {Menu} menu */
  #card(menu) {
    this.#fields = menu.controls.map((control) => this.#field(control));
    const rows = menu.controls.map((control, position) => this.#row(control, position));
    const passages = menu.passages.map((passage) => this.#passage(passage));
    return element(
      "div",
      { className: "card" },
      element("h1", { id: "menu-title" }, menu.title),
      element("div", { id: "menu-text" }, ...passages),
      this.#backdrop(menu),
      element("div", { className: "controls" }, ...rows),
    );
  }

  /**
   * The picture behind a map's tiles, which gives them their shape.
   * @param {Menu} menu
   */
  #backdrop({ backdrop, controls, columns }) {
    if (!backdrop) {
      return null;
    }
    const rows = Math.ceil(controls.filter((one) => one.tile).length / columns);
    const shape = (backdrop.width * rows) / (backdrop.height * columns);
    this.#root.style.setProperty("--tile-shape", `${shape}`);
    return element("div", { className: "backdrop" }, this.#picture(backdrop));
  }

  /** @param {Passage} passage */
  #passage({ heading, text, picture }) {
    const words = element(
      "div",
      {},
      heading && element("h2", {}, heading),
      text && element("p", {}, text),
    );
    return element("section", {}, this.#picture(picture), words);
  }

  /**
   * @param {Control} control
   * @param {number} position
   */
  #row(control, position) {
    const field = this.#fields[position];
    const caption = element(
      "span",
      { className: "caption" },
      element("span", {}, control.label),
      control.note && " ",
      control.note && element("small", {}, control.note),
    );
    const row = control.kind === "button" ? field : element("label", {}, field);
    const frame = control.tile && element("span", { className: "frame" });
    row.prepend(frame || (this.#picture(control.picture) ?? ""), caption);
    row.classList.toggle("tile", control.tile);
    row.classList.toggle("primary", control.primary);
    row.classList.toggle("compact", control.compact);
    return row;
  }

  /** @param {Control} control */
  #field(control) {
    const core = this.#core;
    const field = fieldFor(control);
    field.dataset.control = control.id;
    field.addEventListener("focus", () => {
      core.offer(control.id);
      core.exports.focus(core.page);
    });
    field.addEventListener(control.kind === "button" ? "click" : "input", () => {
      // Some browsers give a clicked control no focus.
      field.focus();
      if (control.typed && field.value === "") {
        return;
      }
      const value = control.typed && "min" in field ? numberIn(field) : Number(field.value);
      core.offer(control.id, field.value);
      core.exports.choose(core.page, "checked" in field && field.checked ? 1 : value);
      this.#changed();
    });
    if (control.typed && "select" in field) {
      field.addEventListener("focus", () => field.select());
      field.addEventListener("blur", () => (field.value = field.defaultValue));
    }
    return field;
  }

  /** @param {Picture} picture */
  #picture(picture) {
    if (!picture) {
      return null;
    }
    const { width, height } = picture;
    const canvas = element("canvas", { width, height });
    canvas.setAttribute("aria-hidden", "true");
    canvas.style.width = `${width / devicePixelRatio}px`;
    // A copy, since the game may have freed the picture by the time that it is painted again.
    const pixels = new ImageData(this.#core.image(picture).data.slice(), width);
    this.#pictures.set(canvas, pixels);
    contextOf(canvas).putImageData(pixels, 0, 0);
    return canvas;
  }
}

/**
 * @param {Control} control
 * @returns {Field}
 */
function fieldFor({ kind, options, typed }) {
  if (kind === "button") {
    return element("button", { type: "button" });
  }
  if (kind === "list") {
    return element("select", {}, ...options.map((text, at) => new Option(text, `${at}`)));
  }
  if (kind === "text") {
    return element("input", { type: "text", spellcheck: false, autocapitalize: "off" });
  }
  return element("input", { type: typed ? "number" : INPUT_TYPES[kind] });
}

/** @param {HTMLInputElement} field */
function numberIn({ value, min, max }) {
  return Math.min(Math.max(Math.trunc(Number(value)), Number(min)), Number(max));
}

/**
 * @param {Field} field
 * @param {Control} control
 */
function fillIn(field, control) {
  const { kind, value, entry, minimum, maximum, step } = control;
  if (kind === "number") {
    Object.assign(field, { min: `${minimum}`, max: `${maximum}`, step: `${step}` });
  }
  if (kind === "toggle") {
    Object.assign(field, { checked: value !== 0, value: "0" });
  } else if (control.typed && "defaultValue" in field) {
    // Leave the digits as typed. Clamping them would turn the 1 of 15 into a minimum of 3.
    const typing = document.activeElement === field && numberIn(field) === value;
    if (field.defaultValue !== `${value}`) {
      const digits = typing ? field.value : `${value}`;
      field.defaultValue = `${value}`;
      if (field.value !== digits) {
        field.value = digits;
      }
    }
  } else if (kind !== "button") {
    field.value = kind === "text" ? entry : `${value}`;
  }
}
