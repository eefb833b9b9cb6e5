// Carries files and texts out of the game, as downloads or to the clipboard.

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
