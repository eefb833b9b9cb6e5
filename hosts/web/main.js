// Joins the page's parts, and runs frames for as long as the game wants them.

import { Core } from "./core.js";
import { Display } from "./display.js";
import { ignoreDoubleTaps } from "./double_taps.js";
import { listenToFocus, listenToKeys, listenToPointers } from "./events.js";
import { listenToGamepads } from "./gamepads.js";
import { PageHistory } from "./history.js";
import { IncomingFiles } from "./incoming_files.js";
import { Installation } from "./installation.js";
import { Lettering } from "./lettering.js";
import { Menus } from "./menus.js";
import { platformFor } from "./platform.js";
import { ShareSheet } from "./share_sheet.js";
import { Shelf } from "./shelf.js";
import { Speaker } from "./speaker.js";
import { listenToSystem } from "./system.js";
import { listenToStorage, onReturn } from "./tabs.js";
import { unpack } from "./unpack.js";
import { ScreenLock } from "./wake_lock.js";

const game = new Core();
const screenLock = new ScreenLock();

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {unknown} error */
function showFailure(error) {
  game.halt();
  screenLock.hold(false);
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
 * Bots and tests count on `window.rockfall` being there once the page has loaded, but compiling is
 * asynchronous. A page does not finish loading while the document of one of its frames is open.
 * @returns {() => void} Lets the `load` event come.
 */
function delayLoadEvent() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  document.body.append(frame);
  frame.contentDocument?.open();
  return () => {
    frame.contentDocument?.close();
    frame.remove();
  };
}

/** @param {Core} core */
async function main(core) {
  const canvas = /** @type {HTMLCanvasElement} */ (part("cave"));
  const display = new Display(core, canvas, repaint);
  const speaker = new Speaker(core);
  const menus = new Menus(core, part("menu"), changed);
  const pageHistory = new PageHistory(core);
  const shareSheet = new ShareSheet();
  const installation = new Installation();
  const files = new IncomingFiles(core, /** @type {HTMLInputElement} */ (part("file")), changed);
  const shelf = new Shelf(core, () => {
    files.work();
    changed();
  });
  let frameRequested = false;
  /** @type {number | null} When the last frame ran, unless the game has slept since. */
  let lastFrame = null;

  /** @param {number} now */
  function runFrame(now) {
    core.exports.advance(core.page, lastFrame ?? now, now);
    files.work();
    display.draw();
    speaker.play();
    if (lastFrame !== null && !core.exports.caveIsRunning(core.page)) {
      speaker.prepare();
    }
    frameRequested = false;
    changed();
    lastFrame = frameRequested ? now : null;
  }

  function changed() {
    menus.update();
    pageHistory.update();
    screenLock.hold(Boolean(core.exports.caveIsRunning(core.page)));
    if (core.exports.wantsFrame(core.page)) {
      requestFrame();
    }
  }

  function requestFrame() {
    if (!frameRequested) {
      frameRequested = true;
      requestAnimationFrame(runFrame);
    }
  }

  function repaint() {
    display.forgetTextures();
    menus.repaint();
    requestFrame();
  }

  function resize() {
    display.measure();
    changed();
    menus.resize();
  }

  const module = await unpack(part("module"), part("unpacker"));
  const announcer = part("announcer");
  const parts = { menus, pageHistory, shareSheet, installation, announcer, files, shelf };
  const lettering = new Lettering(core);
  await core.start(module, { ...platformFor(core, parts), ...lettering.imports() });
  core.page = core.exports.create(matchMedia("(pointer: coarse)").matches);
  await lettering.addFont();

  display.measure();
  pageHistory.followLink();
  // A run in a set resumes only once its set has been fetched.
  while (core.exports.awaitsShelf(core.page)) {
    await shelf.answered;
  }
  changed();

  ignoreDoubleTaps(menus);
  pageHistory.listen(changed);
  listenToKeys(core, changed);
  listenToPointers(core, canvas, changed);
  listenToFocus(core, changed);
  listenToStorage(core, menus, changed);
  // Safari may wipe the canvases of a hidden page, and has no event that says so.
  onReturn(repaint);
  listenToGamepads(core, () => {
    speaker.wake();
    changed();
  });
  files.listen();
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(gesture, () => speaker.wake(), { capture: true });
  }
  addEventListener("resize", resize);
  listenToSystem(core, parts, changed);
  installation.start();

  const state = () => JSON.parse(core.text(core.exports.state(core.page)));
  Object.defineProperty(window, "rockfall", { value: Object.freeze({ state }) });
}

addEventListener("error", (event) => stopIfTrapped(event.error));
// In an async function, as when a file is opened, a trap is a rejected promise.
addEventListener("unhandledrejection", (event) => stopIfTrapped(event.reason));
const finishLoading = delayLoadEvent();
main(game).catch(showFailure).finally(finishLoading);
