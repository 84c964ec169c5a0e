/** Keeps the page true to the player's day: who is signed in, what the date is, and what the server made of a win. */

import { addDays, runOf } from '../engine/score.js';
import { keepWin, loadMe } from './account.js';
import { ApiError, Retry, session } from './api.js';
import { lobby, playable } from './lobby.js';
import { keyOf } from './play.js';
import { receiptsOf } from './receipts.js';

/** @import { Me, Result, Save, View } from './types.js' */

const POLL_MS = 5000;
const FULL_PATIENCE_MS = 15000;

export class Standing {
  #refreshes = 0;
  #retry = new Retry(() => this.refresh(FULL_PATIENCE_MS));
  #stage;

  /** @param {import('./stage.js').Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  load() {
    this.#stage.leave({ phase: 'loading' });
    return this.refresh();
  }

  /** @param {number} [patience] How long to wait for the server before using the device's copy. */
  async refresh(patience) {
    const stage = this.#stage;
    // The sign-in form may still be showing a recovery code. It calls `load` when it is done.
    if (stage.is('signed_out') && session.token) return;
    const mine = ++this.#refreshes;
    const me = await loadMe(patience).catch((error) => (error instanceof ApiError ? error : Promise.reject(error)));
    const receipts = me && !(me instanceof ApiError) ? receiptsOf(me.player.id) : null;
    const [games = [], waiting = []] = await Promise.all([receipts?.store.all('games'), receipts?.waiting()]);
    if (mine !== this.#refreshes) return;
    if (me instanceof ApiError) this.end(me.code);
    else if (me) this.#settle(me, games, waiting);
    // A win that is not saved yet stays on show, with a request to sign in.
    else if (stage.is('won') && stage.view.save !== 'saved') stage.finishByReceipt();
    else stage.leave({ phase: 'signed_out' });
  }

  /** The game cannot go on here. @param {string} reason `taken_over`, `other_player`, or a refusal's code. */
  end(reason) {
    const stage = this.#stage;
    if (stage.is('won')) return stage.finishByReceipt();
    const over = ['already_played', 'day_over', 'no_such_puzzle'].includes(reason);
    const passing = ['taken_over', 'offline', 'store_down'].includes(reason);
    const pageIsBehind = ['already_played', 'other_player'].includes(reason) || (reason === 'day_over' && !stage.play);
    if (over) stage.receipts.store.remove('games', keyOf(stage.view));
    if (passing) this.#retry.later(POLL_MS);
    if (pageIsBehind) this.load();
    else if (reason === 'taken_over') stage.leave({ phase: reason });
    else if (reason === 'sign_in_needed') stage.leave({ phase: 'signed_out' });
    else stage.leave({ phase: 'error', error: /** @type {View['error']} */ (over || passing ? reason : 'unexpected') });
  }

  /** The wall clock is read, because timers stand still while a device sleeps. */
  checkForMidnight() {
    const { view } = this.#stage;
    if (Date.now() < (view.nextBoardAt ?? Infinity)) return;
    view.nextBoardAt = null;
    this.refresh();
  }

  /** @param {Me} me @param {import('./play.js').SavedGame[]} games @param {{key: string}[]} waiting */
  #settle(me, games, waiting) {
    const stage = this.#stage;
    const { view } = stage;
    const receipts = receiptsOf(me.player.id);
    receipts.listener = (...outcome) => me.player.id === stage.player && this.#hear(...outcome);
    if (me.stale) this.#retry.later();
    else if (stage.is('taken_over') && !document.hidden) this.#retry.later(POLL_MS);
    else this.#retry.cancel();
    // A game that can no longer be played is let go. A win is not kept here, but as a receipt.
    const over = me.stale ? [] : games.filter(({ day }) => day && day < addDays(me.day, -1));
    for (const { key } of over) receipts.store.remove('games', key);
    const samePlayer = me.player.id === stage.player;
    const news = { me, nextBoardAt: me.next_day_at };
    if (samePlayer && this.#stillHolds(me)) return stage.show(news);
    const offer = lobby(me, view.puzzle, games, waiting);
    // Beside today's result, word that some earlier win did not count would be read as being about this one.
    const correction = receipts.takeCorrection((save) => offer.phase === 'ready' || save === 'duplicate');
    const sameScreen = samePlayer && offer.phase === view.phase && me.day === view.me?.day;
    const told = sameScreen && (view.phase === 'ready' || view.save === 'duplicate') ? view.save : null;
    stage.leave({
      ...offer,
      ...news,
      save: correction ?? told ?? offer.save ?? null,
      link: me.stale ? 'offline' : 'online',
    });
  }

  /** Whether what is on show outlasts this news of the player's day. @param {Me} me */
  #stillHolds(me) {
    const stage = this.#stage;
    const { day, error } = stage.view;
    if (stage.is('won')) return !day || day === me.day || Date.now() < stage.lingerUntil;
    if (stage.is('playing')) return !day || !runOf(me.runs, day);
    if (stage.is('paused', 'taken_over')) return !day || playable(me, day);
    return stage.is('starting') || (error === 'offline' && !!me.stale);
  }

  /** @param {{key: string}} receipt @param {Save} save @param {Result} result */
  #hear({ key }, save, result) {
    const stage = this.#stage;
    if (stage.view.result && key === keyOf(stage.view.result)) {
      stage.link?.stop();
      if (stage.is('won')) stage.receipts.takeCorrection((correction) => correction === save);
      stage.show({ save, result, comparison: result.day ? (result.comparison ? 'ready' : 'failed') : null });
    }
    if (save === 'saved' || save === 'duplicate') keepWin(result);
    if (save !== 'saving' && save !== 'sign_in_needed') this.refresh();
  }
}
