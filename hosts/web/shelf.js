// Keeps the player's sets of caves in IndexedDB: the tasks of `Platform::use_shelf`.

/** @import { Core } from "./core.js" */

const ShelfTask = { list: 0, check: 1, fetch: 2, store: 3, storeDurably: 4, remove: 5 };
// Cards are also kept apart from their records, so that listing them reads no set.
const STORES = ["cards", "records"];
// Some browsers never answer a request to open a database.
const OPENING_MS = 8000;

/**
 * Why storage has failed, for the player.
 * @param {unknown} error
 */
export function storageFailure(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return `this browser's storage is ${full ? "full" : "blocked"}`;
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("rockfall", 1);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, OPENING_MS);
  });
}

/**
 * Gives its text only once the transaction is complete.
 * @param {IDBDatabase} database
 * @param {number} task
 * @param {string} id
 * @param {string} record
 * @returns {Promise<string>}
 */
function transact(database, task, id, record) {
  const reads = task < ShelfTask.store;
  const durability = task === ShelfTask.storeDurably ? "strict" : "relaxed";
  const transaction = database.transaction(STORES, reads ? "readonly" : "readwrite", { durability });
  const [cards, records] = STORES.map((name) => transaction.objectStore(name));
  /** @type {IDBRequest | undefined} */
  let request;
  if (reads) {
    request = task === ShelfTask.list ? cards.getAll() : (task === ShelfTask.check ? cards : records).get(id);
  } else if (task === ShelfTask.remove) {
    cards.delete(id);
    records.delete(id);
  } else {
    records.put(record, id);
    cards.put(record.slice(0, record.indexOf("\n")), id);
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve([request?.result ?? []].flat().join("\n"));
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Shelf {
  #core;
  #heard;
  /** @type {Promise<IDBDatabase> | null} It is opened when it is first needed. */
  #database = null;
  /** Settles when the game has heard the answers to all the tasks that it has given so far. */
  answered = Promise.resolve();

  /**
   * @param {Core} core
   * @param {() => void} heard Called after the game has been given an answer.
   */
  constructor(core, heard) {
    this.#core = core;
    this.#heard = heard;
  }

  /**
   * @param {number} task
   * @param {string} id
   * @param {string} record
   */
  use(task, id, record) {
    const answer = this.#run(task, id, record).then(
      (text) => ({ text, failed: false }),
      (error) => ({ text: storageFailure(error), failed: true }),
    );
    this.answered = this.answered.then(async () => {
      const { text, failed } = await answer;
      this.#core.offer(text);
      this.#core.exports.hearFromShelf(this.#core.page, failed);
      this.#heard();
    });
  }

  /**
   * @param {number} task
   * @param {string} id
   * @param {string} record
   */
  async #run(task, id, record) {
    try {
      const database = await (this.#database ??= openDatabase());
      // Another tab may want to delete or upgrade the database, and a browser may close it.
      database.onversionchange = database.onclose = () => {
        database.close();
        this.#database = null;
      };
      return transact(database, task, id, record);
    } catch (error) {
      this.#database = null;
      throw error;
    }
  }
}
