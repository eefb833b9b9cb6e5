// Finds the files of a drop, with those in and under its folders.

/**
 * @typedef {FileSystemEntry | FileSystemHandle} Found A file or a folder, by either interface.
 * @typedef {{path: string, file: File | null}} Dropped `file` is null if it cannot be had.
 */

/**
 * @param {Found} found
 * @returns {Promise<File | Found[]>} The file, or what is in the folder.
 */
async function contentsOf(found) {
  const node = /** @type {any} */ (found);
  if (node.kind === "file") {
    return node.getFile();
  }
  if (node.isFile) {
    return new Promise((...ends) => node.file(...ends));
  }
  /** @type {Found[]} */
  const inside = [];
  if (node.kind) {
    for await (const handle of node.values()) {
      inside.push(handle);
    }
    return inside;
  }
  // Entries come in batches, of which the last is empty.
  const reader = node.createReader();
  for (let before = -1; inside.length > before; ) {
    before = inside.length;
    inside.push(...(await new Promise((...ends) => reader.readEntries(...ends))));
  }
  return inside;
}

/**
 * Call it while the event lasts. It stops looking once it has more than `most` files.
 * @param {DataTransferItem[]} items
 * @param {number} most
 */
export async function gatherDropped(items, most) {
  /** @type {Dropped[]} */
  const files = [];

  /**
   * @param {Found} found
   * @param {string} path
   */
  async function gather(found, path) {
    const contents = await contentsOf(found).catch(() => null);
    if (!Array.isArray(contents)) {
      files.push({ path, file: contents });
    } else if (files.length <= most) {
      const shown = contents.filter(({ name }) => !name.startsWith("."));
      await Promise.all(shown.map((inner) => gather(inner, `${path}/${inner.name}`)));
    }
  }

  await Promise.all(
    items.map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (!entry?.isDirectory) {
        files.push({ path: file?.name ?? "", file });
        return;
      }
      // In a page that was opened from disk, Chrome can read a folder only through its handle.
      const handle = location.protocol === "file:" && /** @type {any} */ (item).getAsFileSystemHandle?.();
      await gather((await handle) || entry, entry.name);
    }),
  );
  // The order decides which of two equal files gives the set its path.
  return files.sort((first, second) => (first.path < second.path ? -1 : 1));
}
