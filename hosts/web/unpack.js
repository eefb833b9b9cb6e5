// Unpacks the WebAssembly module that tools/bundle-page.mjs put in the page.

/**
 * The exports of unpacker.cpp.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => number} reserve
 * @property {(to: number, length: number, from: number, packedLength: number) => number} unpack
 */

/** @param {HTMLElement} script Its text is base64. */
function bytesIn(script) {
  const text = atob(script.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  return bytes;
}

/**
 * @param {HTMLElement} moduleScript
 * @param {HTMLElement} unpackerScript
 */
export async function unpack(moduleScript, unpackerScript) {
  const { instance } = await WebAssembly.instantiate(bytesIn(unpackerScript));
  const unpacker = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
  const packed = bytesIn(moduleScript);
  const length = Number(moduleScript.dataset.length);
  const from = unpacker.reserve(packed.length);
  const to = unpacker.reserve(length);
  new Uint8Array(unpacker.memory.buffer).set(packed, from);
  if (!unpacker.unpack(to, length, from, packed.length)) {
    throw new Error("This copy of the page is damaged.");
  }
  return new Uint8Array(unpacker.memory.buffer, to, length);
}
