// Carries files to the game, whether chosen, dropped or pasted, and reads each when it is asked for.

import { Reply } from "./core.js";
import { gatherDropped } from "./dropped_folders.js";
import { isTypedIn } from "./events.js";

/** @import { Core } from "./core.js" */

/**
 * `file` is null if the browser would not give it. `bytes` is null if it could not be read.
 * @typedef {{path: string, file: File | null, reading?: boolean, bytes?: Uint8Array | null}} Incoming
 */

// The game opens files for this long, and then lets the browser draw.
const WORK_MS = 8;
// Reading a file takes longer than opening it, so the next few are read at once, if they are small.
const READ_AHEAD_FILES = 16;
const READ_AHEAD_BYTES = 1_000_000;

export class IncomingFiles {
  #core;
  #chooser;
  #changed;
  /** @type {Map<number, Incoming>} By the numbers that the game has for their paths. */
  #unread = new Map();
  #keys = 0;
  /** A timer would be slowed in a hidden tab, and a message is not. */
  #reminder = new MessageChannel();
  #reminded = false;

  /**
   * @param {Core} core
   * @param {HTMLInputElement} chooser
   * @param {() => void} changed
   */
  constructor(core, chooser, changed) {
    this.#core = core;
    this.#chooser = chooser;
    this.#changed = changed;
    this.#reminder.port1.onmessage = () => {
      this.#reminded = false;
      this.work();
    };
  }

  listen() {
    this.#chooser.addEventListener("change", () => {
      const files = [...(this.#chooser.files ?? [])];
      this.#chooser.value = "";
      if (files.length > 0) {
        this.#open(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
      }
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => void this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => {
      if (!isTypedIn(event.target)) {
        void this.#receive(event, event.clipboardData);
      }
    });
  }

  /** @param {boolean} folder */
  ask(folder) {
    this.#chooser.webkitdirectory = folder;
    this.#chooser.click();
  }

  /**
   * Offers the file's bytes if they have been read, and otherwise starts to read them.
   * @param {number} key
   */
  read(key) {
    for (let ahead = 0; ahead <= READ_AHEAD_FILES; ahead++) {
      const next = this.#unread.get(key + ahead);
      if (next?.file && !next.reading && (ahead === 0 || next.file.size < READ_AHEAD_BYTES)) {
        void this.#load(next, next.file);
      }
    }
    const incoming = this.#unread.get(key);
    if (incoming?.file && incoming.bytes === undefined) {
      return Reply.nothing;
    }
    this.#unread.delete(key);
    this.#core.offer(incoming?.bytes ?? "the browser could not read it");
    return incoming?.bytes ? Reply.text : Reply.failed;
  }

  /** Lets the game open some files, if it has any, and comes back for the rest. */
  work() {
    const end = performance.now() + WORK_MS;
    let worked = false;
    while (!this.#reminded && this.#core.exports.workOnFiles(this.#core.page)) {
      worked = true;
      if (performance.now() > end) {
        this.#reminded = true;
        this.#reminder.port2.postMessage(null);
      }
    }
    if (worked) {
      this.#changed();
    }
  }

  /**
   * @param {Incoming} incoming
   * @param {File} file
   */
  async #load(incoming, file) {
    incoming.reading = true;
    incoming.bytes = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null);
    this.work();
  }

  /** @param {Incoming[]} files */
  #open(files) {
    for (const incoming of files) {
      const key = ++this.#keys;
      this.#unread.set(key, incoming);
      this.#core.offer(incoming.path, `${key}`);
      this.#core.exports.addFile(this.#core.page, incoming.file?.size ?? 0);
    }
    this.#core.exports.openFiles(this.#core.page);
    this.#changed();
    this.work();
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data It is emptied once the event is over.
   */
  async #receive(event, data) {
    event.preventDefault();
    const pasted = event.type === "paste";
    // An author who presses Ctrl+V does not mean a screenshot that happens to be on the clipboard.
    const skipsPictures = pasted && this.#core.exports.editing(this.#core.page);
    const items = [...(data?.items ?? [])].filter(
      ({ kind, type }) => kind === "file" && !(skipsPictures && type.startsWith("image/")),
    );
    const text = data?.getData("text/plain");
    if (items.length > 0) {
      this.#open(await gatherDropped(items, this.#core.exports.mostFiles()));
    } else if (text) {
      this.#core.offer(text);
      this.#core.exports[pasted ? "pasteText" : "openText"](this.#core.page);
      this.#changed();
    }
  }
}
