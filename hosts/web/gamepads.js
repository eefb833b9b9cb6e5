// Reports gamepads to the game, which decides what their buttons and sticks mean.

/** @import { Core } from "./core.js" */

// A browser has no events for buttons, so they are polled. A timer does it rather than each frame,
// since a tap can be shorter than a frame, and no frames run behind a menu.
const GAMEPAD_POLL_MS = 8;
const MOST_BUTTONS = 32;

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // The page that embeds this one may forbid gamepads.
    return [];
  }
}

/** @param {Gamepad} pad */
function buttonBits(pad) {
  return pad.buttons
    .slice(0, MOST_BUTTONS)
    .reduce((bits, button, at) => (button.pressed ? bits | (1 << at) : bits), 0);
}

/**
 * @param {Core} core
 * @param {Gamepad} pad
 * @returns {number} Non-zero if something was pressed or released.
 */
function reportGamepad(core, pad) {
  if (pad.mapping === "") {
    core.offer(new Uint8Array(Float32Array.from(pad.axes).buffer));
    return core.exports.unmappedGamepad(core.page, pad.index, buttonBits(pad), pad.buttons.length);
  }
  const [x = 0, y = 0] = pad.axes;
  return core.exports.gamepad(core.page, pad.index, buttonBits(pad), x, y);
}

/**
 * @param {Core} core
 * @param {() => void} changed Called after a press, a release or an unplugging.
 */
export function listenToGamepads(core, changed) {
  /** @type {number | undefined} */
  let timer;

  function poll() {
    for (const pad of connectedGamepads()) {
      if (reportGamepad(core, pad)) {
        changed();
      }
    }
  }

  function pollWhileNeeded() {
    clearInterval(timer);
    if (!document.hidden && connectedGamepads().length > 0) {
      timer = window.setInterval(poll, GAMEPAD_POLL_MS);
      poll();
    }
  }

  addEventListener("gamepadconnected", pollWhileNeeded);
  addEventListener("gamepaddisconnected", (event) => {
    core.exports.unplugGamepad(core.page, event.gamepad.index);
    pollWhileNeeded();
    changed();
  });
  document.addEventListener("visibilitychange", pollWhileNeeded);
  pollWhileNeeded();
}
