/** One player's saved games and receipts, in an IndexedDB database of their own. docs/client.md has the format. */

const VERSION = 1;

/** @typedef {'games' | 'receipts'} StoreName */

class Store {
  /** The last call failed, so what is kept lasts only as long as the page. */
  denied = false;
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** Records that IndexedDB has not taken yet. */
  #unwritten = { games: new Map(), receipts: new Map() };
  #name;

  /** @param {string} player */
  constructor(player) {
    this.#name = `critical-path:${player}`;
  }

  /** @param {StoreName} storeName @returns {Promise<any[]>} */
  async all(storeName) {
    const request = await this.#run(storeName, 'readonly', (records) => records.getAll());
    const unwritten = this.#unwritten[storeName];
    return [...(request?.result ?? []).filter(({ key }) => !unwritten.has(key)), ...unwritten.values()];
  }

  /** @param {StoreName} storeName @param {{key: string}} record */
  async put(storeName, record) {
    const unwritten = this.#unwritten[storeName];
    unwritten.set(record.key, record);
    const written = await this.#run(storeName, 'readwrite', (records) => records.put(record));
    if (written && unwritten.get(record.key) === record) unwritten.delete(record.key);
  }

  /** @param {StoreName} storeName @param {string} key */
  async remove(storeName, key) {
    this.#unwritten[storeName].delete(key);
    await this.#run(storeName, 'readwrite', (records) => records.delete(key));
  }

  /** Resolves once the database is gone, or cannot be reached. */
  erase() {
    this.#unwritten = { games: new Map(), receipts: new Map() };
    return new Promise((resolve) => {
      const request = indexedDB.deleteDatabase(this.#name);
      request.onsuccess = request.onerror = request.onblocked = resolve;
    }).catch(() => {});
  }

  /**
   * @template T
   * @param {StoreName} storeName @param {IDBTransactionMode} mode @param {(records: IDBObjectStore) => IDBRequest<T>} act
   * @returns {Promise<IDBRequest<T> | null>} Null when it failed. The next call opens the database afresh.
   */
  async #run(storeName, mode, act) {
    try {
      this.#database ??= this.#open();
      const database = await this.#database;
      // A receipt must outlive a flat battery. A turn need not wait for the disk.
      const transaction = database.transaction(storeName, mode, {
        durability: storeName === 'games' ? 'relaxed' : 'strict',
      });
      const request = act(transaction.objectStore(storeName));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        transaction.commit();
      });
      if (mode === 'readwrite') this.denied = false;
      return request;
    } catch {
      this.denied = true;
      this.#database = null;
      return null;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, VERSION);
      request.onerror = reject;
      request.onupgradeneeded = () => {
        for (const storeName in this.#unwritten) request.result.createObjectStore(storeName, { keyPath: 'key' });
      };
      request.onsuccess = () => {
        const database = request.result;
        // An open connection would block an erasure, or a newer client's upgrade.
        database.onversionchange = database.onclose = () => {
          database.close();
          this.#database = null;
        };
        resolve(database);
      };
    });
  }
}

/** @type {Record<string, Store>} */
const stores = {};

/** @param {string} player */
export const storeOf = (player) => (stores[player] ??= new Store(player));
