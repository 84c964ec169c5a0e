/** The wins that the tile keeps in the host's own storage: first as a receipt, then as a note that the host was told. */

import { Database } from '../device/database.js';
import { DAY_MS } from '../engine/score.js';
import { GAME } from './game.js';

/** @import { PlayEvent, Result } from '../device/types.js' */
/** @typedef {{attempt: string, events: PlayEvent[], result: Result, todayUntil?: number}} Receipt */
/** @typedef {Record<string, unknown>} Granted The properties of the win's `win_granted` event. */

/**
 * @typedef {object} Win
 * @property {string} key The player and the day.
 * @property {string} player
 * @property {string | null} subject The host's user, which is all that is known while the game is out of reach.
 * @property {number} keptAt Epoch ms.
 * @property {Receipt} [receipt] Until the host has been told.
 * @property {Granted} [granted] Missing if the frame closed before the win was painted.
 * @property {boolean} [refused] A refusal may be a server's mistake, so each load offers the receipt again.
 */

/** A little longer than the server accepts a receipt, or the frame offers one. */
const KEEP_MS = 35 * DAY_MS;

/** @type {Map<string, Win>} All that this page has seen, which stands in where storage is denied or full. */
const inMemory = new Map();

const database = new Database(`critical-path-tile:${GAME}`, ['wins']);

/** Until when a win is today's, in epoch ms. A stored receipt that does not say was made under UTC days. @param {Receipt} receipt */
export const todayUntil = (receipt) => receipt.todayUntil ?? Date.parse(receipt.result.day ?? '') + DAY_MS;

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
  let isUntold = true;
  await database.write('wins', async (wins) => {
    const stored = await wins.get(win.key);
    isUntold = !stored || !wasTold(stored);
    if (isUntold) await wins.put(win);
    else inMemory.set(win.key, stored);
  });
  return isUntold;
}

/** @param {string} player @param {string | null} subject @param {Receipt} receipt @param {Granted} [granted] */
export function keepReceipt(player, subject, receipt, granted) {
  const key = `${player} ${receipt.result.day}`;
  // A frame offers its unsent receipts again each time it opens. The win keeps the moment at which it was made.
  const known = inMemory.get(key);
  const keptAt = known?.keptAt ?? Date.now();
  return writeUnlessTold({ key, player, subject, keptAt, receipt, granted: granted ?? known?.granted });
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
export function markTold(player, day) {
  return writeUnlessTold({ key: `${player} ${day}`, player, subject: null, keptAt: Date.now() });
}

/** Takes in what earlier loads and other tabs have kept, and drops what is too old to count. */
export function readStoredWins() {
  return database.write('wins', async (wins) => {
    for (const win of await wins.getAll()) {
      if (Date.now() - win.keptAt > KEEP_MS) await wins.delete(win.key);
      else if (!inMemory.has(win.key) || wasTold(win)) inMemory.set(win.key, win);
    }
  });
}

/** @returns {(Win & {receipt: Receipt})[]} Of every player. */
export function waitingWins() {
  return [...inMemory.values()].flatMap(({ receipt, ...win }) => (receipt ? [{ ...win, receipt }] : []));
}
