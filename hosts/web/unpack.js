// Unpacks the WebAssembly module that tools/bundle-page.mjs put in the page.

const WASM_PAGE_BYTES = 65536;

/**
 * The exports of stb_inflate.cpp.
 * @typedef {object} Inflater
 * @property {WebAssembly.Memory} memory
 * @property {(to: number, room: number, from: number, length: number) => number} inflate
 */

/** @param {HTMLElement} holder Its text is base64. */
function bytesIn(holder) {
  const text = atob(holder.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  return bytes;
}

/**
 * @param {HTMLElement} moduleHolder
 * @param {HTMLElement} inflaterHolder
 */
export function unpack(moduleHolder, inflaterHolder) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesIn(inflaterHolder)));
  const { memory, inflate } = /** @type {Inflater} */ (/** @type {unknown} */ (exports));
  const packed = bytesIn(moduleHolder);
  const length = Number(moduleHolder.dataset.length);
  const from = memory.grow(Math.ceil((packed.length + length) / WASM_PAGE_BYTES)) * WASM_PAGE_BYTES;
  const to = from + packed.length;
  new Uint8Array(memory.buffer).set(packed, from);
  if (inflate(to, length, from, packed.length) !== length) {
    throw new Error("This copy of the page is damaged.");
  }
  return new Uint8Array(memory.buffer, to, length);
}
