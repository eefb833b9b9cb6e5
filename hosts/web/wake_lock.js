// Keeps the screen on. A system does not count a gamepad as activity, and would dim it in play.

export class ScreenLock {
  /** @type {Promise<WakeLockSentinel | null> | undefined} Undefined while no lock is wanted. */
  #request;

  /**
   * The browser drops the lock when the page is hidden. The game pauses then, so it asks again
   * when play goes on.
   * @param {boolean} wanted
   */
  hold(wanted) {
    if (wanted) {
      // A browser may lack this, or refuse it in a frame or on a low battery.
      this.#request ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      this.#request?.then((lock) => lock?.release());
      this.#request = undefined;
    }
  }
}
