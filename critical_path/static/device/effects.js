/** Carries out the machine's effects in a browser: timers, HTTP, storage, and word to the host and to other tabs. */

import { track } from './analytics.js';
import { api, session } from './api.js';
import { tokenNeeded, winConfirmed, winGranted } from './host.js';
import { answerTo } from './http.js';
import { fetchMe, keepMe } from './session.js';
import { storeOf } from './store.js';
import { deviceStorage, tabStorage } from './web-storage.js';

/** @import { Effects, Input } from '../machine/ports.js' */

const RELOAD_EVERY_MS = 60000;

/** Its title, and whether it has been begun on any device. @param {string} player @param {string} id */
async function practicePuzzle(player, id) {
  const { body } = await answerTo(api('GET', '/api/practice', undefined, { player }));
  return body?.tracks
    .flatMap((/** @type {any} */ track) => track.puzzles)
    .find((/** @type {any} */ each) => each.id === id);
}

/** Background Sync delivers receipts after the tab has closed. */
async function syncLater() {
  try {
    await /** @type {any} */ (await navigator.serviceWorker.ready).sync.register('receipts');
  } catch {
    // In a browser without it, the next visit delivers them.
  }
}

/**
 * @param {(...input: Input) => unknown} give @param {string | null} puzzle @param {(game?: string) => void} tellTabs
 * @returns {Omit<Effects, 'dial' | 'send' | 'hangUp' | 'delivered'>}
 */
export function browserEffects(give, puzzle, tellTabs) {
  /** @type {Record<string, number>} */
  const timers = {};
  /** @type {Set<string>} Players whose stored receipts the host's tile has been offered. */
  const offered = new Set();
  return {
    keepMe,
    track,
    claim: tellTabs,
    signInNeeded: tokenNeeded,
    note: (player, name, value) => deviceStorage.set(`${player}:${name}`, value),
    remove: (player, storeName, key) => storeOf(player).remove(storeName, key),
    confirmed: winConfirmed,

    wake(timer, ms) {
      clearTimeout(timers[timer]);
      if (ms !== null) timers[timer] = setTimeout(() => give(timer), ms);
    },

    async identify(then) {
      const { body: me, failure } = await answerTo(fetchMe());
      const about = me && puzzle ? await practicePuzzle(me.player.id, puzzle) : undefined;
      const why = session.why === 'handoff_refused' ? session.why : null;
      give(...then, { me, failure, why, signedInHere: !!session.token, puzzle: about });
    },

    async request(player, path, body, then) {
      give(...then, await answerTo(api(body ? 'POST' : 'GET', path, body, { player })));
    },

    async read(player, then) {
      const store = storeOf(player);
      const [games, receipts] = await Promise.all([store.all('games'), store.all('receipts')]);
      const [correction, solved] = ['correction', 'solved'].map((name) => deviceStorage.get(`${player}:${name}`));
      if (!offered.has(player)) for (const receipt of receipts) if (!receipt.refusedAt) winGranted(player, receipt);
      offered.add(player);
      give('storage', store.denied);
      give(...then, { games, receipts, correction, solved });
    },

    async put(player, storeName, record, then) {
      const store = storeOf(player);
      await store.put(storeName, record);
      give('storage', store.denied);
      if (!then) return;
      give(...then);
      tellTabs();
      syncLater();
    },

    won(player, receipt, online) {
      const tappedAt = performance.now();
      const { day } = receipt.result;
      winGranted(player, receipt);
      function painted() {
        const granted = { verdict_ms: Math.round(performance.now() - tappedAt), online, puzzle_date: day };
        track('win_granted', granted);
        winGranted(player, receipt, granted);
      }
      // A task that is queued from a frame runs once that frame has been painted. A hidden tab paints none.
      if (day && !document.hidden) requestAnimationFrame(() => setTimeout(painted));
    },

    upgrade() {
      // A stale copy of the client must not be able to make this a loop.
      if (Date.now() - tabStorage.get('reloaded') < RELOAD_EVERY_MS) return;
      tabStorage.set('reloaded', Date.now());
      location.reload();
    },
  };
}
