// Work that is shared among the processor's cores.
import os from "node:os";

/**
 * Does the work for each item, with as many under way at once as there are cores.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Promise<void>} work
 */
export async function sideBySide(items, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) {
      await work(item);
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, worker));
}
