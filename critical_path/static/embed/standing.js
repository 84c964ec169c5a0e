/** How today stands for the host's user: it follows who that is, and delivers their wins until the server has them. */

import { subjectOf } from '../device/claims.js';
import { advancedToToday, withWin } from '../machine/progress.js';
import { GAME } from './game.js';
import { TileSession } from './session.js';
import { claimTelling, keepReceipt, markRefused, readStoredWins, waitingWins } from './wins.js';

/** @import { Me, Result } from '../device/types.js' */
/** @import { Receipt, Win } from './wins.js' */

/**
 * @typedef {object} Listener
 * @property {() => Promise<string>} getToken
 * @property {() => void} changed
 * @property {(subject: string | null) => void} userChanged
 * @property {(result: Result) => void} completed
 */

const FRAMES_TURN_MS = 3000;
const LONGEST_RETRY_MS = 30000;
const REFUSALS = ['not_solved', 'bad_event', 'bad_attempt', 'too_many_events', 'too_late'];

/** Whether the host has answered that nobody is signed in, as with a refusal or its sign-in page. @param {any} error */
const meansNoUser = (error) => [401, 403].includes(error?.status) || error instanceof SyntaxError;

export class Standing {
  #session = new TileSession();
  #listener;
  /** @type {BroadcastChannel | null} To the tiles in other tabs. Null while this one is off the page. */
  #others = null;
  /** @type {{player: string, result: Result}[]} They may be newer than the server's last answer. */
  #confirmed = [];
  /** @type {Set<string>} The attempts that the server has refused since this page loaded. */
  #refusedHere = new Set();
  #rounds = Promise.resolve();
  #isQueued = false;
  #failures = 0;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    this.#others = new BroadcastChannel(`critical-path-tile:${GAME}`);
    this.#others.onmessage = ({ data }) => (data.won || data.subject !== this.#session.subject) && this.refresh();
    this.refresh();
  }

  stop() {
    this.#others?.close();
    this.#others = null;
    clearTimeout(this.#timer);
  }

  /** @returns {{me: Partial<Me> | null, saving: boolean}} `me` includes the wins that are still being saved. */
  get view() {
    const saving = this.#waiting().flatMap((win) => (win.refused ? [] : win.receipt.result));
    const { me } = this.#session;
    if (!me) {
      const today = saving.find(({ day }) => day === new Date().toISOString().slice(0, 10));
      return { me: today ? { state: 'done', today, streak: today.streak ?? 0 } : null, saving: !!today };
    }
    const confirmed = this.#confirmed.flatMap(({ player, result }) => (player === me.player.id ? result : []));
    return { me: [...confirmed, ...saving].reduce(withWin, advancedToToday(me, Date.now())), saving: !!saving.length };
  }

  /** Rounds run one at a time, and calls that come during one share the next. It never rejects. */
  refresh() {
    if (!this.#isQueued) this.#rounds = this.#rounds.then(() => this.#round());
    this.#isQueued = true;
    return this.#rounds;
  }

  /** @param {string} handoff The game is being opened with it, which may be the first news of another user. */
  async noteOpening(handoff) {
    if (subjectOf(handoff) !== this.#session.subject) await this.refresh();
    this.#session.track('tile_tapped', { is_played_today: !!this.view.me?.today });
  }

  /** The frame has granted a win, and has the first try at saving it. @param {string} player @param {Receipt} receipt */
  async keep(player, receipt) {
    const keeping = keepReceipt(player, this.#session.subject, receipt);
    this.#listener.changed();
    this.#refreshIn(FRAMES_TURN_MS);
    await keeping;
    this.#listener.changed();
  }

  /**
   * The server has a win, by the frame's word or its own.
   * @param {Result} result @param {string} [player] During a deploy, a frame of an earlier release names none.
   */
  async confirm(result, player = this.#session.me?.player.id ?? '') {
    // An event from an element that is off the page would reach nobody. The next tile has the receipt.
    if (!this.#others) return;
    this.#confirmed.push({ player, result });
    const isNews = await claimTelling(player, result.day);
    this.#listener.changed();
    if (!isNews) return;
    this.#others?.postMessage({ won: true });
    this.#listener.completed(result);
  }

  #waiting() {
    const { me, subject } = this.#session;
    return waitingWins().filter((win) => (me ? win.player === me.player.id : !!subject && win.subject === subject));
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    clearTimeout(this.#timer);
    if (this.#others) this.#timer = setTimeout(() => this.refresh(), ms);
  }

  async #round() {
    this.#isQueued = false;
    if (!this.#others) return;
    clearTimeout(this.#timer);
    try {
      await this.#catchUp();
      this.#failures = 0;
    } catch (error) {
      console.warn(error);
      this.#failures++;
    }
    this.#listener.changed();
    const { me, saving } = this.view;
    if (saving) this.#refreshIn(Math.min(LONGEST_RETRY_MS, 1000 * 2 ** this.#failures) * (0.5 + Math.random() / 2));
    // Spread out, so that open dashboards do not all ask at the stroke of midnight.
    else if (me?.next_day_at) this.#refreshIn(me.next_day_at - Date.now() + Math.random() * 60000);
  }

  /** The host is asked first each time, so that one user's win is never announced on another's page. */
  async #catchUp() {
    await readStoredWins();
    let handoff;
    try {
      handoff = await this.#listener.getToken();
    } catch (error) {
      if (meansNoUser(error)) await this.#follow(null);
      throw error;
    }
    await this.#follow(subjectOf(handoff));
    await this.#session.load(handoff);
    this.#listener.changed();
    for (const win of this.#waiting()) {
      if (!win.refused || !this.#refusedHere.has(win.receipt.attempt)) await this.#deliver(win);
    }
  }

  /** @param {string | null} subject */
  async #follow(subject) {
    const former = this.#session.subject;
    const ending = this.#session.follow(subject);
    if (subject === former) return;
    this.#listener.userChanged(subject);
    this.#listener.changed();
    await ending;
    this.#others?.postMessage({ subject });
  }

  /** @param {Win & {receipt: Receipt}} win */
  async #deliver(win) {
    const { attempt, events } = win.receipt;
    try {
      await this.confirm(await this.#session.call('/api/receipts', { attempt, events }), win.player);
    } catch (/** @type {any} */ error) {
      if (!REFUSALS.includes(error.code)) throw error;
      this.#refusedHere.add(attempt);
      await markRefused(win);
    }
  }
}
