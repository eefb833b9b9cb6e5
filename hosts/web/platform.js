// What the game asks of the browser: the imports of browser.cpp.

import { askForFile, copyText, download } from "./files.js";

/** @import { Core } from "./core.js" */

// Pages opened from disk may all share one storage.
export const STORAGE_PREFIX = "rockfall/";
const MS_A_DAY = 86_400_000;
const Reply = { nothing: 0, text: 1, failed: 2 };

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
 */
export function platformFor(core, { menus, pageHistory, shareSheet, installation, announcer }) {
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
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      core.offer(full ? "this browser's storage is full" : "this browser's storage is blocked");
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
    download: (/** @type {number} */ name, /** @type {number} */ bytes) =>
      download(core.text(name), core.bytes(bytes).slice()),
    isFramed: () => window.top !== window,
    askForFile,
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
