// Carries files to the game, whether chosen, dropped or pasted, and from it as downloads.

import { isTypedIn } from "./events.js";

/** @import { Core } from "./core.js" */

// Long enough for any browser to have started the download.
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * Unlike `navigator.clipboard`, this answers at once, and works on plain http.
 * @param {string} value
 * @returns {boolean} False if the browser refuses.
 */
export function copyText(value) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true });
  Object.assign(field.style, { position: "fixed", opacity: 0, userSelect: "text" });
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, value.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

export function askForFile() {
  document.getElementById("file")?.click();
}

/**
 * @param {Core} core
 * @param {HTMLInputElement} chooser
 * @param {() => void} changed
 */
export function listenToFiles(core, chooser, changed) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) {
      return;
    }
    core.offer(file.name);
    if (core.exports.admitFile(core.page, file.size)) {
      try {
        core.offer(file.name, new Uint8Array(await file.arrayBuffer()));
      } catch {
        core.offer(`cannot read ${file.name}`);
        core.exports.failToRead(core.page);
        changed();
        return;
      }
      core.exports.openFile(core.page);
    }
    changed();
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    event.preventDefault();
    const text = data?.getData("text/plain");
    void open(data?.files[0] ?? (text ? new File([text], "The text") : undefined));
  }

  chooser.addEventListener("change", () => {
    void open(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    if (!isTypedIn(event.target)) {
      receive(event, event.clipboardData);
    }
  });
}
