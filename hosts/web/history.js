// Follows the link in the page's address, and makes the browser's Back close a menu.
//
// Each open menu has an entry in the history, with the same address as the entry under it. Those
// entries are left in place when a menu closes in another way, since going back is asynchronous and
// would race with whatever the player does next. Back passes over them later.

/** @import { Core } from "./core.js" */

/**
 * What an entry holds. `depth` is 0 for the one under the menus, and all of them share a `pile`.
 * @typedef {{pile: number, depth: number}} Entry
 */

export class PageHistory {
  #core;
  /** @type {Entry | null} */
  #entry = history.state;
  /** The link that the game was last given. */
  #link = "";
  /** The change of address that is about to be reported has been undone. */
  #addressWasMended = false;
  /** Browsers skip entries that the player did not ask for, and adding one loses Forward. */
  #mayAdd = false;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {() => void} changed */
  listen(changed) {
    for (const type of ["keydown", "pointerdown", "click"]) {
      addEventListener(type, () => (this.#mayAdd = true), { capture: true });
    }
    for (const type of ["blur", "pagehide", "visibilitychange"]) {
      addEventListener(type, () => (this.#mayAdd = false));
    }
    addEventListener("popstate", () => {
      this.#mayAdd = false;
      this.#arrive();
      changed();
    });
    addEventListener("hashchange", () => {
      if (!this.#addressWasMended) {
        this.followLink();
      }
      this.#addressWasMended = false;
      changed();
    });
  }

  followLink() {
    this.#link = location.hash.slice(1);
    this.#core.offer(this.#link);
    this.#core.exports.openLink(this.#core.page);
  }

  forgetLink() {
    this.#link = "";
    this.#write("replaceState", this.#entry);
  }

  /** Adds an entry for each open menu that lacks one. */
  update() {
    const wanted = this.#mayAdd ? this.#core.exports.menuDepth(this.#core.page) : 0;
    if (wanted > 0 && !this.#entry) {
      this.#write("replaceState", { pile: Math.random(), depth: 0 });
    }
    while (this.#mayAdd && this.#entry && this.#entry.depth < wanted) {
      this.#write("pushState", { ...this.#entry, depth: this.#entry.depth + 1 });
    }
  }

  #arrive() {
    const [from, to] = [this.#entry, /** @type {Entry | null} */ (history.state)];
    this.#entry = to;
    if (!from || from.pile !== to?.pile) {
      return;
    }
    // This entry may still have a link that the game has since taken off the address.
    this.#addressWasMended = location.hash.slice(1) !== this.#link;
    this.#write("replaceState", to);
    if (to.depth >= from.depth) {
      return;
    }
    if (this.#core.exports.menuDepth(this.#core.page) > 0) {
      this.#core.exports.closeMenu(this.#core.page);
    } else {
      history.go(-1 - to.depth);
    }
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {Entry | null} entry
   */
  #write(method, entry) {
    try {
      const address = location.href.split("#")[0] + (this.#link ? `#${this.#link}` : "");
      history[method](entry, "", address);
      this.#entry = entry;
    } catch {
      // A browser may refuse, as in a sandboxed frame. Back then leaves the page, and the run waits.
      this.#mayAdd = false;
    }
  }
}
