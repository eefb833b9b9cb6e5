// Keeps the game up to date with what other tabs store, and notices the player coming back.

import { STORAGE_PREFIX } from "./platform.js";

/** @import { Core } from "./core.js" */

const MENU_CHECK_MS = 15_000;

/**
 * Calls `action` when the player may have come back from another tab, window, app or page.
 * @param {() => void} action
 */
export function onReturn(action) {
  addEventListener("focus", action);
  addEventListener("pageshow", (event) => event.persisted && action());
  document.addEventListener("visibilitychange", () => document.hidden || action());
}

/**
 * @param {Core} core
 * @param {{open: boolean}} menus
 * @param {() => void} changed
 */
export function listenToStorage(core, menus, changed) {
  const check = () => {
    core.exports.storageChanged(core.page);
    changed();
  };
  // The key is null when all of the storage was cleared.
  addEventListener("storage", ({ key }) => (key?.startsWith(STORAGE_PREFIX) ?? true) && check());
  // A page that the browser has frozen misses those events.
  onReturn(check);
  // A menu that is left open must also keep up with the date.
  setInterval(() => menus.open && !document.hidden && check(), MENU_CHECK_MS);
}
