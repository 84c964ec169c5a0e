/** The wins that the tile keeps in the host's own storage: first as a receipt, then as a note that the host was told. */

import { DAY_MS } from '../engine/score.js';
import { GAME } from './game.js';

/** @import { PlayEvent, Result } from '../device/types.js' */
/** @typedef {{attempt: string, events: PlayEvent[], result: Result}} Receipt */

/**
 * @typedef {object} Win
 * @property {string} key The player and the day.
 * @property {string} player
 * @property {string | null} subject The host's user, which is all that is known while the game is out of reach.
 * @property {number} keptAt Epoch ms.
 * @property {Receipt} [receipt] Until the host has been told.
 * @property {boolean} [refused] A refusal may be a server's mistake, so each load offers the receipt again.
 */

/** A little longer than the server accepts a receipt, or the frame offers one. */
const KEEP_MS = 35 * DAY_MS;

/** @type {Map<string, Win>} All that this page has seen, which stands in where storage is denied or full. */
const inMemory = new Map();

/**
 * Runs one transaction. They are atomic across tabs, which web storage is not.
 * @param {(store: IDBObjectStore) => void} work @returns {Promise<boolean>} Whether it was written.
 */
function transact(work) {
  /** @type {Promise<boolean>} */
  const done = new Promise((resolve) => {
    const opening = indexedDB.open(`critical-path-tile:${GAME}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('wins', { keyPath: 'key' });
    opening.onerror = () => resolve(false);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('wins', 'readwrite');
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      work(transaction.objectStore('wins'));
      opening.result.close();
    };
  });
  return done.catch(() => false);
}

/** @param {Win} win */
const wasTold = (win) => !win.receipt;

/**
 * Writes a win, unless the host has been told of it.
 * @param {Win} win @returns {Promise<boolean>} False when it has.
 */
async function writeUnlessTold(win) {
  const known = inMemory.get(win.key);
  if (known && wasTold(known)) return false;
  inMemory.set(win.key, win);
  let isNews = true;
  await transact((store) => {
    const reading = store.get(win.key);
    reading.onsuccess = () => {
      isNews = !reading.result || !wasTold(reading.result);
      if (isNews) store.put(win);
      else inMemory.set(win.key, reading.result);
    };
  });
  return isNews;
}

/** @param {string} player @param {string | null} subject @param {Receipt} receipt */
export function keepReceipt(player, subject, receipt) {
  return writeUnlessTold({ key: `${player} ${receipt.result.day}`, player, subject, keptAt: Date.now(), receipt });
}

/** @param {Win} win */
export function markRefused(win) {
  return writeUnlessTold({ ...win, refused: true });
}

/**
 * Drops the receipt of a confirmed win.
 * @param {string} player @param {string | null} day
 * @returns {Promise<boolean>} True for one caller in all the browser's tabs, who is to tell the host.
 */
export function claimTelling(player, day) {
  return writeUnlessTold({ key: `${player} ${day}`, player, subject: null, keptAt: Date.now() });
}

/** Takes in what earlier loads and other tabs have kept, and drops what is too old to count. */
export function readStoredWins() {
  return transact((store) => {
    const reading = store.getAll();
    reading.onsuccess = () => {
      for (const win of reading.result) {
        const known = inMemory.get(win.key);
        if (Date.now() - win.keptAt > KEEP_MS) store.delete(win.key);
        else if (!known || wasTold(win)) inMemory.set(win.key, win);
      }
    };
  });
}

/** @returns {(Win & {receipt: Receipt})[]} Of every player. */
export function waitingWins() {
  return [...inMemory.values()].flatMap(({ receipt, ...win }) => (receipt ? [{ ...win, receipt }] : []));
}
