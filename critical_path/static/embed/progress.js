/** The progress of the host's user: it follows who that is, and delivers their wins until the server has them. */

import { subjectOf } from '../device/claims.js';
import { answerTo, randomId } from '../device/http.js';
import { backOffMs } from '../machine/back-off.js';
import { DeliveryQueue } from '../machine/delivery.js';
import { advancedToToday, nextChangeAt, withWin } from '../machine/progress.js';
import { asTileError } from './errors.js';
import { GAME } from './game.js';
import { TileSession } from './session.js';
import { keepReceipt, markRefused, markTold, readStoredWins, todayUntil, waitingWins } from './wins.js';

/** @import { Me, Result } from '../device/types.js' */
/** @import { Granted, Receipt, Win } from './wins.js' */

/**
 * @typedef {object} Listener
 * @property {() => Promise<string>} getToken Rejects with a `TileError`.
 * @property {() => void} changed
 * @property {(subject: string | null) => void} userChanged
 * @property {(result: Result) => void} completed
 * @property {(error: import('./errors.js').TileError) => void} failed Not called again while the same failure lasts.
 */

/** How long the frame has to save a win before the tile tries too. */
const FRAME_FIRST_MS = 3000;
/** Open dashboards refresh over this long after midnight, so that they do not all ask at once. */
const MIDNIGHT_SPREAD_MS = 60000;

export class Progress {
  #session = new TileSession();
  #listener;
  /** @type {BroadcastChannel | null} To the tiles in other tabs. Null while this one is off the page. */
  #otherTabs = null;
  /** @type {{player: string, result: Result}[]} Wins that may be newer than the server's last answer about the player. */
  #confirmed = [];
  /** @type {Set<string>} The attempts that the server has refused since this page loaded. */
  #refusedHere = new Set();
  /** @type {DeliveryQueue<Receipt & {win: Win}>} */
  #queue = new DeliveryQueue();
  #lastRefresh = Promise.resolve();
  #isRefreshQueued = false;
  isRefreshing = false;
  /** From when the host says that its user has changed until its next token says who that is. */
  #isUserUnknown = false;
  #userChanges = 0;
  /** From when the page is shown until the game has been told. */
  #isSeenUntold = false;
  #lastErrorCode = '';
  #failedRefreshes = 0;
  #timer = 0;
  /** @type {(() => void) | null} */
  #sendTap = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    this.#otherTabs = new BroadcastChannel(`critical-path-tile:${GAME}`);
    this.#otherTabs.onmessage = ({ data }) => (data.won || data.subject !== this.#session.subject) && this.refresh();
    this.onShown();
  }

  stop() {
    this.#otherTabs?.close();
    this.#otherTabs = null;
    clearTimeout(this.#timer);
  }

  /** @returns {{me: Partial<Me> | null, saving: boolean}} `me` includes the wins that are still being saved. */
  get view() {
    if (this.#isUserUnknown) return { me: null, saving: false };
    const saving = this.#usersWins().flatMap((win) => (win.refused ? [] : win.receipt.result));
    const { me } = this.#session;
    if (!me) {
      const today = this.#usersWins().find((win) => !win.refused && Date.now() < todayUntil(win.receipt))?.receipt
        .result;
      return { me: today ? { state: 'done', today, streak: today.streak ?? 0 } : null, saving: !!today };
    }
    const confirmed = this.#confirmed.flatMap(({ player, result }) => (player === me.player.id ? result : []));
    return { me: [...confirmed, ...saving].reduce(withWin, advancedToToday(me, Date.now())), saving: !!saving.length };
  }

  /**
   * The user has opened the host's page, or come back to it. Only this counts as being seen in a hold-out, because
   * the tile's other refreshes follow from play, which one arm alone can do.
   */
  onShown() {
    this.#isSeenUntold = !document.hidden;
    this.refresh();
  }

  /** Refreshes run one at a time, and the calls that come during one share the next. It never rejects. */
  refresh() {
    if (!this.#isRefreshQueued) this.#lastRefresh = this.#lastRefresh.then(() => this.#runRefresh());
    this.#isRefreshQueued = true;
    return this.#lastRefresh;
  }

  /**
   * The host's user has changed. Nothing more is shown of the last one, and no answer about them is used.
   * @param {{signOut: boolean}} options Whether their sessions end now, or only once a token names somebody else.
   */
  forgetUser({ signOut }) {
    this.#isUserUnknown = true;
    this.#lastErrorCode = '';
    this.#userChanges++;
    if (signOut) this.#switchUser(null);
    this.onShown();
  }

  /** The host has answered a tap by saying that it has no user. */
  onSignedOut() {
    this.#lastErrorCode = 'signed_out';
    this.#switchUser(null);
  }

  /**
   * @param {string} handoff The game is being opened with it, which may be the first sign of another user.
   * @param {string} id That of the tap's event. A frame sends the event with its own, which saves two requests.
   */
  async onGameOpened(handoff, id) {
    this.reportTap();
    if (subjectOf(handoff) !== this.#session.subject) await this.refresh();
    if (this.view.me?.offered === false) return;
    const properties = { is_played_today: !!this.view.me?.today };
    this.#sendTap = this.#session.senderOf({ id, name: 'critical_path_tile_tapped', at: Date.now(), properties });
  }

  onTapTaken() {
    this.#sendTap = null;
  }

  /** Sends a tap that no frame has taken, as when the player gives up before the game has loaded. */
  reportTap() {
    this.#sendTap?.();
    this.#sendTap = null;
  }

  /**
   * The frame has granted a win, and has the first try at saving it.
   * @param {string} player @param {Receipt} receipt @param {Granted} [granted]
   */
  async onWinGranted(player, receipt, granted) {
    const keeping = keepReceipt(player, this.#session.subject, receipt, granted);
    this.#listener.changed();
    this.#refreshIn(FRAME_FIRST_MS);
    await keeping;
    this.#listener.changed();
  }

  /** The server has accepted a win, from the frame or from the tile. @param {string} player @param {Result} result */
  async onWinConfirmed(player, result) {
    // An event from an element that is off the page would reach nobody. The next tile has the receipt.
    if (!this.#otherTabs) return;
    // Nor may the page hear of a win by a user who has just left it. The receipt waits for their return.
    const { me, subject } = this.#session;
    if (this.#isUserUnknown || subject === null || (me && me.player.id !== player)) return;
    this.#confirmed.push({ player, result });
    const isFirstToTell = await markTold(player, result.day);
    if (!this.isRefreshing) this.#planRefresh();
    this.#listener.changed();
    if (!isFirstToTell) return;
    this.#otherTabs?.postMessage({ won: true });
    this.#listener.completed(result);
  }

  /** The current user's wins of which the host has not been told. */
  #usersWins() {
    const { me, subject } = this.#session;
    if (this.#isUserUnknown) return [];
    return waitingWins().filter((win) => (me ? win.player === me.player.id : !!subject && win.subject === subject));
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    clearTimeout(this.#timer);
    if (this.#otherTabs) this.#timer = setTimeout(() => this.refresh(), ms);
  }

  async #runRefresh() {
    this.#isRefreshQueued = false;
    if (!this.#otherTabs) return;
    clearTimeout(this.#timer);
    this.isRefreshing = true;
    let retryInMs;
    try {
      await this.#loadUser();
      this.#failedRefreshes = 0;
      this.#lastErrorCode = '';
      retryInMs = await this.#deliverWins();
    } catch (/** @type {any} */ error) {
      this.#report(error);
      retryInMs = (error?.retryAfterMs ?? 0) + backOffMs(++this.#failedRefreshes, Math.random());
    }
    this.isRefreshing = false;
    this.#listener.changed();
    this.#planRefresh(retryInMs);
  }

  /** Soon while a win is unsaved, and otherwise when the day changes. @param {number | null} [retryInMs] */
  #planRefresh(retryInMs) {
    const { me, saving } = this.view;
    if (saving) this.#refreshIn(retryInMs ?? FRAME_FIRST_MS);
    else if (me?.next_day_at)
      this.#refreshIn(nextChangeAt(/** @type {Me} */ (me)) - Date.now() + Math.random() * MIDNIGHT_SPREAD_MS);
  }

  /** @param {unknown} cause */
  #report(cause) {
    const error = asTileError(cause);
    // A refresh that is waiting was asked for since this one began, perhaps with the cause put right.
    if (error.code === this.#lastErrorCode || this.#isRefreshQueued) return;
    this.#lastErrorCode = error.code;
    console.warn(`<critical-path-tile>: ${error.message}`);
    this.#listener.failed(error);
  }

  /** The host is asked first each time, so that one user's win is never announced on another's page. */
  async #loadUser() {
    await readStoredWins();
    const userChanges = this.#userChanges;
    const handoff = await this.#listener.getToken().catch(asTileError);
    if (userChanges !== this.#userChanges) return;
    if (typeof handoff !== 'string') {
      if (handoff.code === 'signed_out') await this.#switchUser(null);
      throw handoff;
    }
    const switching = this.#switchUser(subjectOf(handoff));
    this.#isUserUnknown = false;
    await switching;
    if (userChanges !== this.#userChanges) return;
    const seen = this.#isSeenUntold;
    await this.#session.load(handoff, seen);
    if (seen) this.#isSeenUntold = false;
    this.#listener.changed();
  }

  /** @param {string | null} subject */
  async #switchUser(subject) {
    const former = this.#session.subject;
    const ending = this.#session.switchTo(subject);
    if (subject === former) return;
    this.#listener.userChanged(subject);
    this.#listener.changed();
    await ending;
    this.#otherTabs?.postMessage({ subject });
  }

  /**
   * The frame's own `win_granted` may have gone with its storage. The server counts one a day, whoever sends it.
   * @param {Win[]} wins
   */
  async #reportGranted(wins) {
    const events = wins.flatMap(({ granted, keptAt }) =>
      granted ? { id: randomId(), name: 'critical_path_win_granted', at: keptAt, properties: granted } : [],
    );
    if (events.length) await answerTo(this.#session.call('/api/events', { events, sent_at: Date.now() }));
  }

  /** @returns {Promise<number | null>} How soon to try again, if a receipt had no verdict. */
  async #deliverWins() {
    const wins = this.#usersWins().filter((win) => !win.refused || !this.#refusedHere.has(win.receipt.attempt));
    await this.#reportGranted(wins);
    const outcomes = await this.#queue.deliver(
      wins.map((win) => ({ ...win.receipt, win })),
      (path, body) => answerTo(this.#session.call(path, body)),
      Math.random(),
    );
    for (const { receipt, save, body } of outcomes) {
      if (save === 'saved' || save === 'duplicate') await this.onWinConfirmed(receipt.win.player, body);
      if (save === 'rejected' || save === 'too_late') {
        this.#refusedHere.add(receipt.attempt);
        await markRefused(receipt.win);
      }
    }
    return outcomes.findLast(({ save }) => save === 'saving')?.retryInMs ?? null;
  }
}
