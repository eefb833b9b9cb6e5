// What lets the game last in a browser: the site's service worker, and storage that is never erased.

/** Its "change" event says that `mayEraseStorage` has changed. */
export class Installation extends EventTarget {
  /** Only the site's page has a manifest. The lone page asks for nothing. */
  installable =
    location.protocol.startsWith("http") && Boolean(document.querySelector("link[rel=manifest]"));
  #persistent = false;

  get mayEraseStorage() {
    return !this.#persistent && !matchMedia("(display-mode: standalone)").matches;
  }

  start() {
    this.#learn(navigator.storage?.persisted?.());
    if (this.installable) {
      // Without a worker, as on plain http, the game still plays while there is a network.
      navigator.serviceWorker?.register("service_worker.js").catch(() => {});
    }
  }

  askToKeepStorage() {
    this.#learn(navigator.storage?.persist?.());
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #learn(answer) {
    if (await answer?.catch(() => false)) {
      this.#persistent = true;
      this.dispatchEvent(new Event("change"));
    }
  }
}
