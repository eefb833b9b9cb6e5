// Hands a message, or a picture, to the system's share sheet.

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
function pictureFile(name, bytes) {
  return new File([bytes], name, { type: "image/png" });
}

/** Its "change" event says that `takesText` has changed. */
export class ShareSheet extends EventTarget {
  #refused = false;

  get takesText() {
    return "share" in navigator && !this.#refused;
  }

  get takesPictures() {
    return this.takesText && Boolean(navigator.canShare?.({ files: [pictureFile("a.png", "")] }));
  }

  /**
   * The link is part of the text, since many apps drop the text if they are also given a `url`.
   * @param {string} text
   * @param {string} fileName Empty if there is no picture.
   * @param {BlobPart} png
   */
  async send(text, fileName, png) {
    try {
      await navigator.share(fileName ? { text, files: [pictureFile(fileName, png)] } : { text });
    } catch (error) {
      // The player has closed the sheet, or has pressed twice while it was opening.
      const harmless = ["AbortError", "InvalidStateError"];
      if (!(error instanceof DOMException && harmless.includes(error.name))) {
        this.#refused = true;
        this.dispatchEvent(new Event("change"));
      }
    }
  }
}
