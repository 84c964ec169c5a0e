/** IndexedDB for the page, the service worker and the host's tile. Storage can be denied or full, so no call rejects. */

import { deleteDB, openDB } from 'idb';

/** @typedef {import('idb').IDBPObjectStore<unknown, [string], string, 'readwrite'>} Records */

const VERSION = 1;

/** A database whose stores hold records by their `key`. docs/design/client.md has the format. */
export class Database {
  /** @type {Promise<import('idb').IDBPDatabase> | null} */
  #connection = null;
  #name;
  #storeNames;

  /** @param {string} name @param {string[]} storeNames */
  constructor(name, storeNames) {
    this.#name = name;
    this.#storeNames = storeNames;
  }

  /** @param {string} storeName @returns {Promise<any[] | null>} Null when it failed. */
  getAll(storeName) {
    return this.#attempt((connection) => connection.getAll(storeName));
  }

  /**
   * Runs `work` in one transaction, which is atomic across tabs.
   * @param {string} storeName @param {(records: Records) => Promise<unknown>} work
   * @param {IDBTransactionDurability} [durability] `strict` waits for the disk, and so outlives a flat battery.
   * @returns {Promise<boolean>} Whether it was written.
   */
  async write(storeName, work, durability = 'strict') {
    return !!(await this.#attempt((connection) => {
      const transaction = connection.transaction(storeName, 'readwrite', { durability });
      return Promise.all([transaction.done, work(transaction.store)]);
    }));
  }

  /** Resolves once the database is gone, or cannot be reached, or another tab is holding it up. */
  erase() {
    return new Promise((resolve, reject) => {
      deleteDB(this.#name, { blocked: resolve }).then(resolve, reject);
    }).catch(() => {});
  }

  /**
   * @template T @param {(connection: import('idb').IDBPDatabase) => Promise<T>} action
   * @returns {Promise<T | null>} Null when it failed. The next call opens the database afresh.
   */
  async #attempt(action) {
    try {
      return await action(await (this.#connection ??= this.#open()));
    } catch {
      this.#connection = null;
      return null;
    }
  }

  #open() {
    return openDB(this.#name, VERSION, {
      upgrade: (database) => this.#storeNames.forEach((name) => database.createObjectStore(name, { keyPath: 'key' })),
      // An open connection would block an erasure, or a newer client's upgrade.
      blocking: (_version, _wantedVersion, { target }) => {
        /** @type {IDBDatabase} */ (target).close();
        this.#connection = null;
      },
      terminated: () => (this.#connection = null),
    });
  }
}
