// Reports gamepads to the game, which decides what their buttons and sticks mean.

/** @import { Core } from "./core.js" */

// A browser has no events for buttons. This catches the shortest tap on any display, and goes on
// behind a menu, where no frames run.
const GAMEPAD_POLL_MS = 8;
const STANDARD_BUTTONS = 16;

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
    .slice(0, STANDARD_BUTTONS)
    .reduce((bits, button, at) => (button.pressed ? bits | (1 << at) : bits), 0);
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
      const [x = 0, y = 0] = pad.axes;
      if (core.exports.gamepad(core.page, pad.index, buttonBits(pad), x, y)) {
        changed();
      }
    }
  }

  function pollWhileNeeded() {
    clearInterval(timer);
    if (!document.hidden && connectedGamepads().length > 0) {
      timer = window.setInterval(poll, GAMEPAD_POLL_MS);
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
