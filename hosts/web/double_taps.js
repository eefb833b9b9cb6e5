// Ignores the second half of a double tap or double click, if the first half changed what is there.
//
// A tap on Pause opens a menu under the finger, and a second tap would press whatever has appeared,
// such as "Quit to title". So a press is ignored if it comes soon after another, in the same place,
// and the menu has opened, closed or changed in between. Pressing one control twice, as in going
// down through the worlds, still counts twice. Keys and screen readers are never delayed.

// From the first release to the second press.
const DOUBLE_TAP_MS = 400;
// In CSS pixels.
const DOUBLE_TAP_DISTANCE = 32;

/**
 * @typedef {object} Press
 * @property {number} time Of its release, once that has come.
 * @property {number} x
 * @property {number} y
 * @property {string} outline Of the menu that was open.
 * @property {string} control
 */

/**
 * @param {Press} first
 * @param {Press} second
 */
function isSlip(first, second) {
  return (
    second.time - first.time < DOUBLE_TAP_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_TAP_DISTANCE &&
    second.outline !== first.outline &&
    second.control !== first.control
  );
}

/** @param {{outline: string, controlAt: (target: EventTarget | null) => string}} menus */
export function ignoreDoubleTaps(menus) {
  /** @type {Press | null} The last press that counted. */
  let last = null;
  let ignoring = false;

  /**
   * Listens before any element does.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  function intercept(type, listener) {
    addEventListener(type, listener, { capture: true, passive: false });
  }

  /** @param {Event} event */
  function dropIfIgnoring(event) {
    if (ignoring) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  intercept("pointerdown", (event) => {
    const { timeStamp: time, clientX: x, clientY: y, target } = event;
    const press = { time, x, y, outline: menus.outline, control: menus.controlAt(target) };
    ignoring = last !== null && isSlip(last, press);
    if (ignoring) {
      event.stopPropagation();
    } else {
      last = press;
    }
  });
  intercept("pointerup", (event) => {
    if (last && !ignoring) {
      last.time = event.timeStamp;
    }
  });
  // These two would move the focus, drag a slider or open a list.
  intercept("mousedown", dropIfIgnoring);
  intercept("touchstart", dropIfIgnoring);
  // No click follows a touch that was dropped.
  intercept("touchend", () => (ignoring = false));
  intercept("click", (event) => {
    // A click that no pointer made has a count of 0.
    if (event.detail > 0) {
      dropIfIgnoring(event);
    }
    ignoring = false;
  });
  intercept("keydown", () => (last = null));
}
