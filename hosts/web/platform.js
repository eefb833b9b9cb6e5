// What the game asks of the browser: the imports of browser.cpp.

import { Reply } from "./core.js";
import { copyText, download } from "./files.js";
import { storageFailure } from "./shelf.js";

/** @import { Core } from "./core.js" */

// Pages opened from disk may all share one storage.
export const STORAGE_PREFIX = "rockfall/";
const MS_A_DAY = 86_400_000;

/** The address that the page was built with, or else the one that it is served from. */
function addressForFriends() {
  const built = document.querySelector("meta[property='og:url']")?.getAttribute("content");
  return built ?? (location.protocol.startsWith("http") ? location.origin + location.pathname : "");
}

/**
 * @param {Core} core
 * @param {object} parts
 * @param {{scroll: (direction: number) => boolean}} parts.menus
 * @param {{forgetLink: () => void}} parts.pageHistory
 * @param {import("./share_sheet.js").ShareSheet} parts.shareSheet
 * @param {import("./installation.js").Installation} parts.installation
 * @param {HTMLElement} parts.announcer
 * @param {import("./incoming_files.js").IncomingFiles} parts.files
 * @param {import("./shelf.js").Shelf} parts.shelf
 */
export function platformFor(core, parts) {
  const { menus, pageHistory, shareSheet, installation, announcer, files, shelf } = parts;

  /** @param {() => string | null | void} action */
  function useStorage(action) {
    try {
      const text = action();
      if (typeof text !== "string") {
        return Reply.nothing;
      }
      core.offer(text);
      return Reply.text;
    } catch (error) {
      core.offer(storageFailure(error));
      return Reply.failed;
    }
  }

  return {
    load: (/** @type {number} */ name) =>
      useStorage(() => localStorage.getItem(STORAGE_PREFIX + core.text(name))),
    store: (/** @type {number} */ name, /** @type {number} */ text) =>
      useStorage(() => localStorage.setItem(STORAGE_PREFIX + core.text(name), core.text(text))),
    remove: (/** @type {number} */ name) =>
      useStorage(() => localStorage.removeItem(STORAGE_PREFIX + core.text(name))),
    storedNames: () =>
      useStorage(() =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith(STORAGE_PREFIX))
          .map((key) => key.slice(STORAGE_PREFIX.length))
          .join(" "),
      ),
    useShelf: (/** @type {number} */ task, /** @type {number} */ id, /** @type {number} */ record) =>
      shelf.use(task, core.text(id), core.text(record)),
    download: (/** @type {number} */ name, /** @type {number} */ bytes) =>
      download(core.text(name), core.bytes(bytes).slice()),
    isFramed: () => window.top !== window,
    askForFiles: (/** @type {number} */ folder) => files.ask(Boolean(folder)),
    readFile: (/** @type {number} */ key) => files.read(Number(core.text(key))),
    copyText: (/** @type {number} */ text) => copyText(core.text(text)),
    share: (/** @type {number} */ text, /** @type {number} */ name, /** @type {number} */ png) =>
      void shareSheet.send(core.text(text), core.text(name), core.bytes(png).slice()),
    keepStorage: () => installation.askToKeepStorage(),
    address: () => core.offer(addressForFriends()),
    forgetLink: () => pageHistory.forgetLink(),
    today: () => {
      const now = new Date();
      return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_A_DAY;
    },
    announce: (/** @type {number} */ text) => {
      announcer.textContent = core.text(text);
    },
    scrollMenu: (/** @type {number} */ direction) => menus.scroll(direction),
    toggleFullScreen: () => {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.();
      // A browser may refuse, and the game then simply stays as it is.
      change?.catch(() => {});
    },
  };
}
