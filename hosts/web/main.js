// Joins the page's parts, and runs frames for as long as the game wants them.

import { Core } from "./core.js";
import { Display } from "./display.js";
import { listenToFocus, listenToKeys, listenToPointers } from "./events.js";
import { listenToFiles } from "./files.js";
import { listenToGamepads } from "./gamepads.js";
import { Menus } from "./menus.js";
import { platformFor } from "./platform.js";
import { Speaker } from "./speaker.js";
import { listenToSystem } from "./system.js";
import { unpack } from "./unpack.js";

const game = new Core();

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {unknown} error */
function showFailure(error) {
  game.halt();
  part("failure-cause").textContent = `${error}`;
  part("failure").hidden = false;
  part("menu").hidden = true;
}

/** @param {unknown} error */
function stopIfTrapped(error) {
  // A stack that overflows gives a RangeError.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    showFailure(error);
  }
}

/**
 * Nothing here waits, so the game is ready before the page's `load` event.
 * @param {Core} core
 */
function main(core) {
  const canvas = /** @type {HTMLCanvasElement} */ (part("cave"));
  const display = new Display(core, canvas);
  const speaker = new Speaker(core);
  const menus = new Menus(core, part("menu"), changed);
  let frameRequested = false;
  /** @type {number | null} When the last frame ran, unless the game has slept since. */
  let lastFrame = null;

  /** @param {number} now */
  function runFrame(now) {
    core.exports.advance(core.page, lastFrame ?? now, now);
    display.draw();
    speaker.play();
    frameRequested = false;
    changed();
    lastFrame = frameRequested ? now : null;
  }

  function changed() {
    menus.update();
    if (!frameRequested && core.exports.wantsFrame(core.page)) {
      frameRequested = true;
      requestAnimationFrame(runFrame);
    }
  }

  function resize() {
    display.measure();
    changed();
  }

  function openLink() {
    core.offer(location.hash.slice(1));
    core.exports.openLink(core.page);
    changed();
  }

  const module = unpack(part("module"), part("unpacker"));
  core.start(module, platformFor(core, menus, part("announcer")));
  core.page = core.exports.create(matchMedia("(pointer: coarse)").matches);
  const font = core.bytes(core.exports.font(core.page)).slice();
  document.fonts.add(new FontFace("League Spartan", font, { weight: "700" }));

  listenToKeys(core, changed);
  listenToPointers(core, canvas, changed);
  listenToFocus(core, changed);
  listenToGamepads(core, () => {
    speaker.wake();
    changed();
  });
  listenToFiles(core, /** @type {HTMLInputElement} */ (part("file")), changed);
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, () => speaker.wake(), { capture: true });
  }
  addEventListener("resize", resize);
  addEventListener("hashchange", openLink);
  display.measure();
  openLink();
  listenToSystem(core, changed);

  const state = () => JSON.parse(core.text(core.exports.state(core.page)));
  Object.defineProperty(window, "rockfall", { value: Object.freeze({ state }) });
}

addEventListener("error", (event) => stopIfTrapped(event.error));
// In an async function, as when a file is opened, a trap is a rejected promise.
addEventListener("unhandledrejection", (event) => stopIfTrapped(event.reason));
try {
  main(game);
} catch (error) {
  showFailure(error);
}
