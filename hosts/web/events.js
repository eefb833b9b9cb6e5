// Passes keys, touches and changes of focus to the game.

import { nameKey } from "./system.js";

/** @import { Core } from "./core.js" */

const KeyPhase = { down: 0, repeat: 1, up: 2 };
// In the order of PointerPhase.
const POINTER_EVENTS = /** @type {const} */ ([
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
]);
const WHEEL_LINE = 32; // CSS pixels.
const KEYS_THAT_LEAVE_TEXT = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

/** @param {EventTarget | null} target */
export function isTypedIn(target) {
  const isLine = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
  return isLine || target instanceof HTMLTextAreaElement;
}

/**
 * A phone's on-screen keyboard gives no `code`, since it has no physical keys.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  return event.code || event.key;
}

/**
 * Up and Down leave a text of several lines only from its ends.
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} field
 */
function leavesLines({ key, shiftKey }, { selectionStart, selectionEnd, value }) {
  const atEnd = key === "ArrowUp" ? selectionEnd === 0 : key === "ArrowDown" && selectionStart === value.length;
  return key === "Escape" || (atEnd && !shiftKey);
}

/**
 * Whether the control that has the focus should get the key, and not the game.
 * @param {KeyboardEvent} event
 */
function belongsToControl(event) {
  const { target, key, isComposing } = event;
  if (target instanceof HTMLTextAreaElement) {
    return isComposing || !leavesLines(event, target);
  }
  if (target instanceof HTMLInputElement && target.type === "color") {
    return key === "Enter" || key === " ";
  }
  return isTypedIn(target) && (isComposing || !KEYS_THAT_LEAVE_TEXT.includes(key));
}

/**
 * @param {Core} core
 * @param {() => void} changed
 */
export function listenToKeys(core, changed) {
  /** @type {Set<string>} */
  const used = new Set();
  addEventListener("keydown", (event) => {
    const phase = event.repeat ? KeyPhase.repeat : KeyPhase.down;
    const withCommand = event.ctrlKey || event.metaKey;
    if (withCommand && !event.altKey) {
      core.offer(event.code, event.key);
      if (core.exports.shortcut(core.page, phase, event.shiftKey)) {
        event.preventDefault();
      }
      changed();
    }
    if (withCommand || event.altKey || belongsToControl(event)) {
      return;
    }
    if (!event.shiftKey) {
      nameKey(core, event.code, event.key);
    }
    core.offer(keyOf(event));
    if (core.exports.key(core.page, phase, event.shiftKey)) {
      used.add(keyOf(event));
      event.preventDefault();
    }
    changed();
  });
  addEventListener("keyup", (event) => {
    // A Mac reports no release of other keys while Cmd is down.
    for (const code of event.key === "Meta" ? [...used] : [keyOf(event)]) {
      core.offer(code);
      core.exports.key(core.page, KeyPhase.up, false);
      // Releasing Space would press the focused button a second time.
      if (used.delete(code)) {
        event.preventDefault();
      }
    }
  });
}

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} changed
 */
export function listenToPointers(core, canvas, changed) {
  POINTER_EVENTS.forEach((type, phase) =>
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) {
        return;
      }
      if (type === "pointerdown" && event.isTrusted) {
        canvas.setPointerCapture(event.pointerId);
      }
      const box = canvas.getBoundingClientRect();
      const x = (event.clientX - box.left) * devicePixelRatio;
      const y = (event.clientY - box.top) * devicePixelRatio;
      core.exports.pointer(core.page, event.pointerId, phase, x, y, event.pointerType !== "mouse");
      changed();
    }),
  );
  canvas.addEventListener(
    "wheel",
    (event) => {
      // Ctrl and the wheel zoom the page, as everywhere.
      if (!event.ctrlKey) {
        const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
        core.exports.scroll(core.page, event.deltaY * unit * devicePixelRatio);
        changed();
      }
    },
    { passive: true },
  );
  // Otherwise a touch could zoom, select text, or also click the menu that it has just opened.
  for (const type of ["touchstart", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

/**
 * @param {Core} core
 * @param {() => void} changed
 */
export function listenToFocus(core, changed) {
  const lose = () => {
    core.exports.loseFocus(core.page);
    changed();
  };
  addEventListener("blur", lose);
  addEventListener("pagehide", lose);
  document.addEventListener("visibilitychange", () => document.hidden && lose());
  // A touch on the canvas makes no click, so it would not give a frame the keyboard's focus. Some
  // browsers let a frame take the focus only once the finger lifts.
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, () => document.hasFocus() || window.focus());
  }
}
