/**
 * Delivers receipts, for the page, the service worker and the host's tile: what is sent, in which order, what each
 * answer means, and when to try again. It does no I/O itself, so the simulation runs this very code.
 */

import { backOffMs } from './back-off.js';

/** @import { PlayEvent, Save } from '../device/types.js' */
/** @import { Answer } from './ports.js' */
/** @typedef {{attempt: string, events: PlayEvent[]}} Deliverable */

/**
 * @template Receipt
 * @typedef {object} Outcome
 * @property {Receipt} receipt
 * @property {Save} save `saving` when no verdict came.
 * @property {number | null} retryInMs Set when `save` is `saving`.
 */

/** @type {Record<string, Save>} The errors that are the server's verdict. Any other may pass, so it is retried. */
const VERDICTS = {
  not_solved: 'rejected',
  bad_event: 'rejected',
  out_of_order: 'rejected',
  too_many_events: 'rejected',
  bad_attempt: 'rejected',
  no_such_puzzle: 'rejected',
  too_late: 'too_late',
  sign_in_needed: 'sign_in_needed',
  wrong_player: 'sign_in_needed',
};

/** @param {Answer} answer @returns {Save} */
function saveOf({ body, failure }) {
  // A proxy can answer 200 with JSON of its own. Every result has a size.
  if (body?.size) return body.duplicate ? 'duplicate' : 'saved';
  return VERDICTS[failure?.code ?? ''] ?? 'saving';
}

/**
 * Receipts are sent one at a time, so that they arrive in the order of their days.
 * @template {Deliverable} Receipt
 */
export class DeliveryQueue {
  /** How many tries in a row have had no verdict. */
  failures = 0;
  /** @type {Receipt[]} The first is on its way. */
  #receipts = [];

  get isEmpty() {
    return !this.#receipts.length;
  }

  /** @param {Receipt[]} receipts Each gets one try. */
  add(receipts) {
    this.#receipts.push(...receipts.filter((receipt) => !this.#receipts.includes(receipt)));
  }

  /**
   * The request to make next, or null when every receipt has had its try.
   * @param {(receipt: Receipt) => boolean} [isNeeded] False for one that has reached the server in another way.
   */
  next(isNeeded = () => true) {
    const [receipt] = (this.#receipts = this.#receipts.filter(isNeeded));
    if (!receipt) return null;
    return { receipt, path: '/api/receipts', body: { attempt: receipt.attempt, events: receipt.events } };
  }

  /**
   * Takes the answer to the request that `next` gave.
   * @param {Answer} answer @param {number} random From 0 to 1. @returns {Outcome<Receipt>}
   */
  answered(answer, random) {
    const receipt = /** @type {Receipt} */ (this.#receipts.shift());
    const save = saveOf(answer);
    if (save === 'saved' || save === 'duplicate') this.failures = 0;
    if (save !== 'saving') return { receipt, save, retryInMs: null };
    const retryAfterMs = answer.failure?.retryAfterMs ?? 0;
    // A server that asks to be left alone is not sent the other receipts either.
    if (retryAfterMs) this.#receipts = [];
    return { receipt, save, retryInMs: retryAfterMs + backOffMs(++this.failures, random) };
  }

  /**
   * Gives each receipt its try, for a caller that can wait. The machine cannot, and takes the steps by itself.
   * @param {Receipt[]} receipts @param {(path: string, body: object) => Promise<Answer>} post
   * @param {number} random From 0 to 1.
   * @returns {Promise<(Outcome<Receipt> & Answer)[]>}
   */
  async deliver(receipts, post, random) {
    const outcomes = [];
    this.add(receipts);
    for (let request = this.next(); request; request = this.next()) {
      const answer = await post(request.path, request.body);
      outcomes.push({ ...this.answered(answer, random), ...answer });
    }
    return outcomes;
  }
}
