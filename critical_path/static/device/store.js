/** One player's saved games and receipts, in an IndexedDB database of their own. docs/client.md has the format. */

const VERSION = 1;

/** @typedef {'games' | 'receipts'} Shelf */

export class Store {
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

  /** @param {Shelf} shelf @returns {Promise<any[]>} */
  async all(shelf) {
    const request = await this.#run(shelf, 'readonly', (records) => records.getAll());
    const unwritten = this.#unwritten[shelf];
    return [...(request?.result ?? []).filter(({ key }) => !unwritten.has(key)), ...unwritten.values()];
  }

  /** @param {Shelf} shelf @param {{key: string}} record */
  async put(shelf, record) {
    const unwritten = this.#unwritten[shelf].set(record.key, record);
    const written = await this.#run(shelf, 'readwrite', (records) => records.put(record));
    if (written && unwritten.get(record.key) === record) unwritten.delete(record.key);
  }

  /** @param {Shelf} shelf @param {string} key */
  async remove(shelf, key) {
    this.#unwritten[shelf].delete(key);
    await this.#run(shelf, 'readwrite', (records) => records.delete(key));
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
   * @param {Shelf} shelf @param {IDBTransactionMode} mode @param {(records: IDBObjectStore) => IDBRequest<T>} act
   * @returns {Promise<IDBRequest<T> | null>} Null when it failed. The next call opens the database afresh.
   */
  async #run(shelf, mode, act) {
    try {
      const database = await (this.#database ??= this.#open());
      // A receipt must outlive a flat battery. A turn need not wait for the disk.
      const transaction = database.transaction(shelf, mode, { durability: shelf === 'games' ? 'relaxed' : 'strict' });
      const request = act(transaction.objectStore(shelf));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        transaction.commit();
      });
      if (mode === 'readwrite') this.denied = false;
      return request;
    } catch {
      this.denied = true;
      return (this.#database = null);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, VERSION);
      request.onerror = reject;
      request.onupgradeneeded = () => {
        for (const shelf in this.#unwritten) request.result.createObjectStore(shelf, { keyPath: 'key' });
      };
      request.onsuccess = () => {
        const database = request.result;
        // Stand aside for an erasure or a newer client.
        database.onversionchange = database.onclose = () => {
          database.close();
          this.#database = null;
        };
        resolve(database);
      };
    });
  }
}
