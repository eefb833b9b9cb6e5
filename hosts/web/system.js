// Tells the game what the browser knows of the player's keyboard, screen and wishes.

/** @import { Core } from "./core.js" */
/** @import { Installation } from "./installation.js" */
/** @import { ShareSheet } from "./share_sheet.js" */

/**
 * @param {Core} core
 * @param {string} code
 * @param {string} printed
 */
export function nameKey(core, code, printed) {
  core.offer(code, printed);
  core.exports.nameKey(core.page);
}

/**
 * Only some browsers tell the layout. In the rest, each key is learnt as it is pressed.
 * @param {Core} core
 */
async function readLayout(core) {
  /** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */
  const { keyboard } = /** @type {object} */ (navigator);
  const layout = await keyboard?.getLayoutMap?.().catch(() => null);
  layout?.forEach((printed, code) => nameKey(core, code, printed));
}

/**
 * @param {Core} core
 * @param {{shareSheet: ShareSheet, installation: Installation}} parts
 * @param {() => void} changed
 */
export function listenToSystem(core, { shareSheet, installation }, changed) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const report = () => {
    core.exports.followSystem(
      core.page,
      stillness.matches,
      document.fullscreenEnabled,
      Boolean(document.fullscreenElement),
      shareSheet.takesText,
      shareSheet.takesPictures,
      installation.mayEraseStorage,
      installation.installable,
    );
    changed();
  };
  const followLayout = () => readLayout(core).then(changed);
  for (const source of [stillness, shareSheet, installation]) {
    source.addEventListener("change", report);
  }
  document.addEventListener("fullscreenchange", report);
  addEventListener("focus", followLayout);
  report();
  followLayout();
}
