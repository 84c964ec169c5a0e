/** A win is kept as a receipt, and sent again and again until the server accepts or refuses it. */

import { DAY_MS } from '../engine/score.js';
import { api, Retry, isSignedInAs } from './api.js';
import { tellHost } from './host.js';
import { Store } from './store.js';
import { deviceStorage } from './web-storage.js';

/** @import { PlayEvent, Result, Save } from './types.js' */

/**
 * @typedef {object} Receipt
 * @property {string} key The same as its game's.
 * @property {string} attempt
 * @property {PlayEvent[]} events
 * @property {Result} result The provisional one.
 * @property {number} [refusedAt] Epoch ms. A refusal may be a server's mistake, so each load offers it again.
 */

const REFUSALS = ['not_solved', 'bad_event', 'bad_attempt', 'no_such_puzzle'];
const KEEP_REFUSED_MS = 32 * DAY_MS;

class Receipts {
  /**
   * Hears the outcome of every try. With `saving`, it failed and will be made again.
   * @type {(receipt: Receipt, save: Save, result: Result) => void}
   */
  listener = () => {};
  /** @type {Result[]} Confirmed while this page was open, and so perhaps newer than an answer of `/api/me`. */
  confirmed = [];
  #retry = new Retry(() => this.deliver());
  /** @type {Set<string>} The socket and HTTP may both answer, and only the first is heard. */
  #answered = new Set();
  #delivery = Promise.resolve();
  #player;

  /** @param {string} player */
  constructor(player) {
    this.#player = player;
    this.store = new Store(player);
    addEventListener('online', () => this.#retry.later(0));
  }

  /** @returns {Promise<Receipt[]>} */
  async waiting() {
    return (await this.store.all('receipts')).filter((receipt) => !receipt.refusedAt);
  }

  /** @param {Receipt} receipt @param {number} delay How long the socket has to confirm it first. */
  async add(receipt, delay) {
    this.#retry.later(delay);
    await this.store.put('receipts', receipt);
    syncLater();
  }

  /** Try each receipt once. Rounds queue, so that none is on its way twice. */
  deliver() {
    const round = async () => {
      let failed = false;
      for (const receipt of await this.store.all('receipts')) failed = !(await this.#send(receipt)) || failed;
      if (failed) this.#retry.later();
      else this.#retry.failures = 0;
    };
    this.#delivery = this.#delivery.then(round, round);
    return this.#delivery;
  }

  /** @param {Receipt} receipt @param {Result} result The one that stands. */
  async confirm(receipt, result) {
    if (this.#answered.has(identity(receipt))) return;
    // The socket does not say when another log got there first, but then the time is that log's.
    result.duplicate ??= result.elapsed_ms !== receipt.result.elapsed_ms;
    this.confirmed.push(result);
    if (result.day) tellHost('completed', result);
    await this.#settle(receipt, result.duplicate ? 'duplicate' : 'saved', result);
  }

  /**
   * A correction waits until the game's page has a place for it, and is told once.
   * @param {(save: Save) => boolean} fits @returns {Save | null}
   */
  takeCorrection(fits) {
    const save = deviceStorage.get(`${this.#player}:correction`);
    if (!save || !fits(save)) return null;
    deviceStorage.set(`${this.#player}:correction`, null);
    return save;
  }

  /** @param {Receipt} receipt @returns {Promise<boolean>} False when it should be tried again soon. */
  async #send(receipt) {
    if (this.#answered.has(identity(receipt))) return true;
    const { attempt, events, result } = receipt;
    const answer = isSignedInAs(this.#player)
      ? await api('POST', '/api/receipts', { attempt, events }).catch((error) => error)
      : { status: 401 };
    if (answer?.size) await this.confirm(receipt, answer);
    else if (this.#answered.has(identity(receipt))) return true;
    else if (answer?.code === 'too_late' || Date.now() - (receipt.refusedAt ?? Infinity) > KEEP_REFUSED_MS) {
      await this.#settle(receipt, 'too_late', result);
    } else if (REFUSALS.includes(answer?.code)) await this.#settle(receipt, 'rejected', result);
    else {
      // After a 401 it waits: the next sign-in delivers it.
      this.listener(receipt, answer?.status === 401 ? 'sign_in_needed' : 'saving', result);
      return answer?.status === 401;
    }
    return true;
  }

  /** @param {Receipt} receipt @param {Save} save @param {Result} result */
  async #settle(receipt, save, result) {
    const { key, refusedAt } = receipt;
    this.#answered.add(identity(receipt));
    if (!refusedAt) await this.store.remove('games', key);
    if (save === 'rejected') await this.store.put('receipts', { refusedAt: Date.now(), ...receipt });
    else await this.store.remove('receipts', key);
    if (refusedAt && save !== 'saved') return;
    if (refusedAt) this.takeCorrection((earlier) => earlier === 'rejected');
    else if (save !== 'saved') deviceStorage.set(`${this.#player}:correction`, save);
    this.listener(receipt, save, result);
  }
}

/** Background Sync delivers receipts after the tab has closed. */
async function syncLater() {
  try {
    await /** @type {any} */ (await navigator.serviceWorker.ready).sync.register('receipts');
  } catch {
    // In a browser without it, the next visit delivers them.
  }
}

/** @param {Receipt} receipt */
const identity = ({ attempt, events }) => `${attempt} ${events.at(-1)}`;

/** @type {Record<string, Receipts>} */
const byPlayer = {};

/** @param {string} player */
export const receiptsOf = (player) => (byPlayer[player] ??= new Receipts(player));
