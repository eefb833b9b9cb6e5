// Starts the WebAssembly module, and carries texts and arrays to and from it.

/**
 * The functions of exports.cpp. `Items` is the address of a pair: an array's address and its length.
 * @typedef {number} Items
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(touch: boolean) => number} create
 * @property {(page: number, width: number, height: number, pixelRatio: number) => void} resize
 * @property {(page: number, phase: number, shift: boolean) => number} key
 * @property {(page: number, phase: number, shift: boolean) => number} shortcut
 * @property {(page: number) => void} nameKey
 * @property {(page: number, id: number, buttons: number, x: number, y: number) => number} gamepad
 * @property {(page: number, id: number, buttons: number,
 *   buttonCount: number) => number} unmappedGamepad
 * @property {(page: number, id: number) => void} unplugGamepad
 * @property {(page: number, reducedMotion: boolean, canFillScreen: boolean,
 *   fullScreen: boolean, sharesText: boolean, sharesPictures: boolean, mayEraseStorage: boolean,
 *   installable: boolean) => void} followSystem
 * @property {(page: number) => number} highContrast
 * @property {(page: number, id: number, phase: number, x: number, y: number,
 *   touch: boolean) => void} pointer
 * @property {(page: number, pixels: number) => void} scroll
 * @property {(page: number) => void} loseFocus
 * @property {(page: number) => void} storageChanged
 * @property {(page: number) => void} openLink
 * @property {(page: number) => void} openText
 * @property {(page: number) => void} pasteText
 * @property {(page: number) => number} editing
 * @property {(page: number, size: number) => void} addFile
 * @property {(page: number) => void} openFiles
 * @property {(page: number) => number} workOnFiles
 * @property {() => number} mostFiles
 * @property {(page: number, failed: boolean) => void} hearFromShelf
 * @property {(page: number) => number} awaitsShelf
 * @property {(page: number) => Items} changedMenu
 * @property {(page: number) => void} focus
 * @property {(page: number, value: number) => void} choose
 * @property {(page: number, from: number, to: number) => void} moveTile
 * @property {(page: number, place: number) => void} scrollListTo
 * @property {(page: number) => number} menuDepth
 * @property {(page: number) => void} closeMenu
 * @property {(page: number, fromMs: number, toMs: number) => void} advance
 * @property {(page: number) => number} wantsFrame
 * @property {(page: number) => number} caveIsRunning
 * @property {(page: number) => Items} draw
 * @property {(page: number) => Items} uploads
 * @property {(page: number, id: number) => Items} texture
 * @property {(page: number, id: number) => number} textureWidth
 * @property {(page: number) => Items} takeCues
 * @property {(page: number) => number} muted
 * @property {(page: number, clip: number) => Items} synthesise
 * @property {() => number} clipCount
 * @property {() => number} sampleRate
 * @property {(page: number) => Items} font
 * @property {(page: number) => Items} state
 */

const WASI_BAD_FILE = 8;

/** What an import that may have a text returns. With the last two, a text has been offered. */
export const Reply = { nothing: 0, text: 1, failed: 2 };

export class Core {
  /** Set by `start`. */
  exports = /** @type {Exports} */ ({});
  /** The game, which most exports take first. */
  page = 0;
  /** @type {Uint8Array[]} */
  #texts = [];

  /**
   * @param {BufferSource} module
   * @param {WebAssembly.ModuleImports} platform
   */
  async start(module, platform) {
    const host = {
      ...platform,
      textLength: () => this.#texts[0].length,
      takeText: (/** @type {number} */ address) =>
        new Uint8Array(this.memory).set(this.#texts.shift() ?? [], address >>> 0),
    };
    // The module calls WASI only to print as it aborts. That must fail, since a write that reports
    // success and no progress would be tried again for ever.
    const wasi = new Proxy({}, { get: () => () => WASI_BAD_FILE });
    const imports = { host, wasi_snapshot_preview1: wasi };
    // Older Chrome refuses to compile a module of over 4 KB synchronously.
    const { instance } = await WebAssembly.instantiate(module, imports);
    this.exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    this.exports._initialize();
  }

  /** After a trap the module's memory is unsound, so it must never run, or save, again. */
  halt() {
    this.exports = new Proxy(/** @type {Exports} */ ({}), {
      get() {
        throw new Error("The game has stopped.");
      },
    });
  }

  /** Any call into the module may grow its memory and replace this buffer, so never keep it. */
  get memory() {
    return this.exports.memory.buffer;
  }

  /**
   * Queues texts for the module to take, in order.
   * @param {(string | Uint8Array)[]} texts
   */
  offer(...texts) {
    for (const text of texts) {
      this.#texts.push(typeof text === "string" ? new TextEncoder().encode(text) : text);
    }
  }

  /** @param {Items} items */
  items(items) {
    const [address, count] = new Uint32Array(this.memory, items >>> 0, 2);
    return { address, count };
  }

  /** @param {Items} items */
  bytes(items) {
    const { address, count } = this.items(items);
    return new Uint8Array(this.memory, address, count);
  }

  /** @param {Items} items */
  text(items) {
    return new TextDecoder().decode(this.bytes(items));
  }

  /**
   * A view of pixels in the module's memory.
   * @param {{address: number, width: number, height: number}} picture
   */
  image({ address, width, height }) {
    return new ImageData(new Uint8ClampedArray(this.memory, address, width * height * 4), width);
  }
}
