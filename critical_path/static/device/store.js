/** One player's saved games and receipts, in a database of their own. */

import { Database } from './database.js';

/** @typedef {'games' | 'receipts'} StoreName */

const PREFIX = 'critical-path:';

class Store {
  /** The last call failed, so what is kept lasts only as long as the page. */
  denied = false;
  /** Records that IndexedDB has not taken yet. */
  #unwritten = { games: new Map(), receipts: new Map() };
  #database;

  /** @param {string} player */
  constructor(player) {
    this.#database = new Database(PREFIX + player, ['games', 'receipts']);
  }

  /** @param {StoreName} storeName @returns {Promise<any[]>} */
  async all(storeName) {
    const stored = await this.#database.getAll(storeName);
    if (!stored) this.denied = true;
    const unwritten = this.#unwritten[storeName];
    return [...(stored ?? []).filter(({ key }) => !unwritten.has(key)), ...unwritten.values()];
  }

  /** @param {StoreName} storeName @param {{key: string}} record */
  async put(storeName, record) {
    const unwritten = this.#unwritten[storeName];
    unwritten.set(record.key, record);
    // Committing at once saves the record even if the page is closing.
    const written = await this.#write(storeName, (records) =>
      Promise.all([records.put(record), records.transaction.commit()]),
    );
    if (written && unwritten.get(record.key) === record) unwritten.delete(record.key);
  }

  /** @param {StoreName} storeName @param {string} key */
  async remove(storeName, key) {
    this.#unwritten[storeName].delete(key);
    await this.#write(storeName, (records) => Promise.all([records.delete(key), records.transaction.commit()]));
  }

  erase() {
    this.#unwritten = { games: new Map(), receipts: new Map() };
    return this.#database.erase();
  }

  /** @param {StoreName} storeName @param {Parameters<Database['write']>[1]} work */
  async #write(storeName, work) {
    // A game is saved at every turn, which need not wait for the disk.
    const written = await this.#database.write(storeName, work, storeName === 'games' ? 'relaxed' : 'strict');
    this.denied = !written;
    return written;
  }
}

/** @type {Record<string, Store>} */
const stores = {};

/** @param {string} player */
export const storeOf = (player) => (stores[player] ??= new Store(player));

/** The players who have a database in this browser. Every browser with Background Sync can list them. */
export async function storedPlayers() {
  const databases = await indexedDB.databases();
  return databases.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}
