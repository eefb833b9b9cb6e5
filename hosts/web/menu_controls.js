// One control of a menu as HTML. It is made once, and then kept up to date.

import { element, setText } from "./elements.js";

/**
 * @import { Core } from "./core.js"
 * @import { MenuPictures, Picture } from "./menu_pictures.js"
 */

/**
 * @typedef {object} Control
 * @property {"button" | "toggle" | "number" | "list" | "text" | "lines" | "colour"} kind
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
 * @property {{picture: Picture, caption: string, spoken: string}} badges
 * @property {"row" | "compact" | "tile" | "bar"} placement
 * @property {boolean} primary
 * @property {boolean} dimmed
 * @property {boolean} typed
 * @property {boolean} full
 * @typedef {HTMLButtonElement | HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field
 */

const INPUT_TYPES = { toggle: "checkbox", number: "range", colour: "color" };
const ROWS_OF_LINES = 4;

/**
 * Controls with the same key can be shown by the same elements.
 * @param {Control} control
 */
export function keyOfControl({ id, kind, typed, options }) {
  return JSON.stringify([id, kind, typed, options]);
}

export class ControlView {
  #control;
  #pictures;
  #picture;
  #badges;
  #label = element("span");
  #note = element("small");
  #badgeCaption = element("b");
  #spoken = element("span", { className: "spoken" });

  /**
   * @param {Control} control
   * @param {Core} core
   * @param {MenuPictures} pictures
   * @param {() => void} changed Called after the player has made a choice.
   */
  constructor(control, core, pictures, changed) {
    this.#control = control;
    this.#pictures = pictures;
    this.#picture = pictures.canvasFor(null);
    this.#badges = pictures.canvasFor(null);
    this.#badgeCaption.setAttribute("aria-hidden", "true");
    /** The element that takes the focus. */
    this.field = fieldFor(control);
    /** The element to put in the menu. */
    this.row = control.kind === "button" ? this.field : element("label", {}, this.field);
    const caption = element("span", { className: "caption" }, this.#label, " ", this.#note, " ", this.#spoken);
    this.row.prepend(
      element("span", { className: "frame" }, this.#picture),
      caption,
      element("span", { className: "badges" }, this.#badges, this.#badgeCaption),
    );
    const holdsText = control.kind === "text" || control.kind === "lines";
    // The note of a field that has become full is read out.
    caption.ariaLive = holdsText ? "polite" : null;
    listenToField(this.field, control, core, () => {
      changed();
      // A letter that a full field refuses changes nothing in the game, so no new menu comes.
      if (holdsText) {
        fillIn(this.field, this.#control);
      }
    });
  }

  /** @param {Control} control */
  show(control) {
    this.#control = control;
    const { kind, placement, primary, dimmed, full, picture, badges } = control;
    const flags = { primary, dimmed, full, lines: kind === "lines", pictured: picture, badged: badges.picture };
    const classes = Object.entries(flags).flatMap(([name, isSet]) => (isSet ? [name] : []));
    this.row.className = [placement === "bar" ? "action" : placement, ...classes].join(" ");
    this.row.ariaDisabled = dimmed && placement === "bar" ? "true" : null;
    setText(this.#label, control.label);
    setText(this.#note, control.note);
    setText(this.#badgeCaption, badges.caption);
    setText(this.#spoken, badges.spoken);
    this.#pictures.show(this.#picture, picture);
    this.#pictures.show(this.#badges, badges.picture);
    fillIn(this.field, control);
  }
}

/**
 * @param {Field} field
 * @param {Control} control
 * @param {Core} core
 * @param {() => void} changed
 */
function listenToField(field, { id, kind, typed }, core, changed) {
  field.dataset.control = id;
  field.addEventListener("focus", () => {
    core.offer(id);
    core.exports.focus(core.page);
  });
  field.addEventListener(kind === "button" ? "click" : "input", () => {
    // Some browsers give a clicked control no focus.
    field.focus({ preventScroll: true });
    if (typed && field.value === "") {
      return;
    }
    const value = typed && "min" in field ? numberIn(field) : Number(field.value.replace("#", "0x"));
    core.offer(id, field.value);
    core.exports.choose(core.page, "checked" in field && field.checked ? 1 : value);
    changed();
  });
  if (typed && "select" in field) {
    field.addEventListener("focus", () => field.select());
    field.addEventListener("blur", () => (field.value = field.defaultValue));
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
  if (kind === "lines") {
    return element("textarea", { rows: ROWS_OF_LINES });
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
  } else if (control.typed && "min" in field) {
    // Leave the digits as typed. Clamping them would turn the 1 of 15 into a minimum of 3.
    const typing = document.activeElement === field && numberIn(field) === value;
    if (field.defaultValue !== `${value}`) {
      const digits = typing ? field.value : `${value}`;
      field.defaultValue = `${value}`;
      if (field.value !== digits) {
        field.value = digits;
      }
    }
  } else if (kind === "colour") {
    field.value = `#${value.toString(16).padStart("rrggbb".length, "0")}`;
  } else if ((kind === "text" || kind === "lines") && "selectionEnd" in field) {
    setEntry(field, entry);
  } else if (kind !== "button") {
    field.value = `${value}`;
  }
}

/**
 * A limit cuts what was put in before the caret, so the caret keeps its distance from the end.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} entry
 */
function setEntry(field, entry) {
  if (field.value !== entry) {
    const caret = Math.max(0, entry.length - field.value.length + (field.selectionEnd ?? 0));
    field.value = entry;
    if (document.activeElement === field) {
      field.setSelectionRange(caret, caret);
    }
  }
}
