/** The game, headless: the player's moves in, a view out. A move, the winning one too, waits for no network. */

import { track } from '../analytics/track.js';
import { runOf, stimXp } from '../engine/score.js';
import { credit, keepWin, loadMe } from './account.js';
import { Retry, session } from './api.js';
import { Link } from './link.js';
import { lobby, playable } from './lobby.js';
import { deviceNotes } from './notes.js';
import { startPage } from './page.js';
import { keyOf, Play } from './play.js';
import { receiptsOf } from './receipts.js';
import { watchSurroundings } from './surroundings.js';

/** @import { Move } from '../engine/attempt.js' */
/** @import { Receipt } from './receipts.js' */
/** @import { Change, GameControls, Me, Refusal, Result, Save, ServerBoard, View } from './types.js' */

const SOCKET_FIRST_MS = 2000;
const LINGER_MS = 60000;
const POLL_MS = 5000;

/** The view between games. */
const BLANK = {
  ...{ error: null, board: null, hint: null, result: null, save: null, comparison: null, turned: 0, hints: 0 },
  ...{ canUndo: false, canRedo: false, hintIsFree: false, hintPending: false },
};

/** @implements {GameControls} */
export class Game {
  /** @type {Parameters<GameControls['subscribe']>[0][]} */
  #listeners = [];
  /** @type {Play | null} */
  #play = null;
  /** @type {Link | null} */
  #link = null;
  /** @type {Receipt | null} */
  #receipt = null;
  #wonAt = 0;
  #refreshes = 0;
  #retry = new Retry(() => this.#refresh(15000));
  #tellTabs = watchSurroundings({
    hidden: () => this.pause(),
    shown: () => {
      this.#wonAt = 0;
      this.#refresh();
    },
    news: () => this.#refresh(),
    claimed: (game) => game === this.#claim && this.#in('playing', 'paused') && this.#end('taken_over'),
    leaving: () => this.#abandon(),
    tick: () => this.#tick(),
  });

  /** @param {string | null} [puzzle] */
  constructor(puzzle = null) {
    /** @type {View} */
    this.view = {
      ...{ ...BLANK, phase: 'loading', link: 'connecting', puzzle, me: null, day: null, title: null },
      ...{ resumable: false, unfinished: null, nextBoardAt: null, storageDenied: false },
    };
  }

  /** @param {(view: View, change?: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener(this.view);
  }

  load() {
    startPage();
    this.#leave({ phase: 'loading' });
    return this.#refresh();
  }

  async start(day = this.view.me?.day ?? '') {
    const { me, puzzle } = this.view;
    if (!me || this.#in('starting', 'playing', 'paused')) return;
    const target = puzzle ? { puzzle } : { day };
    const ofThisGame = (/** @type {{key: string}} */ { key }) => key === keyOf(target);
    const receipts = this.#receipts;
    this.#leave({ phase: 'starting', day: puzzle ? null : day, link: me.stale ? 'offline' : 'connecting' });
    // Until the server has the last win, it would deal that attempt again in place of a replay.
    if (puzzle && (await receipts.waiting()).some(ofThisGame)) await receipts.deliver();
    const [waiting, games] = await Promise.all([receipts.waiting(), receipts.store.all('games')]);
    if (!this.#in('starting') || this.#link) return;
    if (waiting.some(ofThisGame)) return this.#end(puzzle ? 'offline' : 'already_played');
    const saved = games.find(ofThisGame);
    if (saved) this.#begin(new Play(saved));
    this.#link = new Link(target, me.player.id, {
      play: () => this.#play,
      board: (board) => this.#follow(board),
      hint: (hint) => this.#show(this.#play?.answer(hint)),
      solved: (result) => this.#receipt && receipts.confirm(this.#receipt, result),
      ended: (reason) => this.#end(reason),
      changed: (link) => this.#show({ link }),
      lost: () => this.#in('won') && this.#finishByReceipt(),
      mayReload: () => !receipts.store.denied,
    });
    this.#tellTabs(this.#claim);
  }

  playHere() {
    return this.start(this.view.day ?? '');
  }

  pause() {
    if (!this.#in('playing')) return;
    this.#play?.run(false);
    this.#save();
    this.#link?.ping();
    this.#show({ phase: 'paused' });
  }

  resume() {
    if (!this.#in('paused')) return;
    this.#play?.run(true);
    this.#link?.touch();
    this.#show({ phase: 'playing' });
  }

  elapsedMs() {
    return this.view.result?.elapsed_ms ?? this.#play?.elapsedMs() ?? 0;
  }

  /** @param {number} tile */
  turn(tile, quarters = 1) {
    return this.view.board?.pins[tile] ? 'pinned' : this.#move((play) => play.make(['turn', tile, quarters]));
  }

  /** @param {number} tile */
  pin(tile) {
    return this.#move((play) => play.make(['pin', tile, !play.log.pins[tile]]));
  }

  reset() {
    return this.#move((play) => play.make(['reset']));
  }

  undo() {
    const path_length_at_undo = this.#play?.pathLength;
    const refusal = this.#move((play) => play.retrace('undo'));
    if (!refusal) this.#track('undo_tapped', { path_length_at_undo });
    return refusal;
  }

  redo() {
    return this.#move((play) => play.retrace('redo'));
  }

  hint() {
    if (this.#in('playing') && this.view.link !== 'online') return 'needs_network';
    return this.#move((play) => (play.asking ? null : play.make(['hint'])));
  }

  get #player() {
    return this.view.me?.player.id ?? '';
  }

  get #receipts() {
    return receiptsOf(this.#player);
  }

  get #claim() {
    return `${this.#player} ${keyOf(this.view)}`;
  }

  /** @param {View['phase'][]} phases */
  #in(...phases) {
    return phases.includes(this.view.phase);
  }

  /** @param {Partial<View> | void} changes @param {Change} [change] */
  #show(changes, change) {
    const view = (this.view = { ...this.view, ...this.#play?.view(), ...(changes ?? {}) });
    view.hintPending &&= view.link === 'online';
    view.storageDenied = !!view.me && this.#receipts.store.denied;
    for (const listener of this.#listeners) listener(this.view, change);
  }

  /** @param {string} name @param {Record<string, unknown>} properties */
  #track(name, properties) {
    if (!this.view.puzzle) track(name, properties);
  }

  /** @param {(play: Play) => Move | null} make @returns {Refusal | null} */
  #move(make) {
    const tappedAt = performance.now();
    const play = this.#play;
    if (!play || !this.#in('playing')) return 'not_playing';
    const move = make(play);
    if (!move) return 'nothing';
    this.#link?.touch();
    const [kind, tile, value] = move;
    const change = /** @type {Change} */ (kind === 'hint' ? undefined : { kind, tile, [kind === 'pin' ? 'on' : 'quarters']: value });
    if (play.log.network.solved) this.#win(play, tappedAt, change);
    else {
      this.#save();
      this.#show({}, change);
    }
    return null;
  }

  async #save() {
    if (!this.#play) return;
    const { store } = this.#receipts;
    await store.put('games', this.#play.saved());
    if (store.denied !== this.view.storageDenied) this.#show();
  }

  /** @param {Play} play */
  #begin(play) {
    this.#play = play;
    if (play.log.network.solved) return this.#win(play, performance.now());
    play.run(!document.hidden);
    this.#save();
    this.#show({ phase: document.hidden ? 'paused' : 'playing', title: play.about.title ?? null });
  }

  /** @param {ServerBoard} board */
  #follow(board) {
    const play = this.#play;
    if (this.#in('won')) return;
    if (!play && !board.events.length && !board.clock_ms) {
      const theme_active = this.view.me?.theme;
      this.#track('puzzle_started', { node_count: board.size ** 2, puzzle_date: board.day, theme_active });
    }
    if (!play?.follow(board)) this.#begin(new Play(board));
    else if (play.log.network.solved) this.#win(play, performance.now());
    else {
      this.#save();
      this.#show();
    }
  }

  /** @param {Play} play @param {number} tappedAt @param {Change} [change] */
  #win(play, tappedAt, change) {
    const { key, attempt, day, puzzle, size } = play.about;
    const { counts } = play.tally;
    const before = /** @type {Me} */ (this.view.me);
    const xp = day && before.full_product ? stimXp(Math.floor(counts.elapsed_ms / 1000)) : null;
    /** @type {Result} */
    const result = { day, puzzle, size, ...counts, xp, streak: null, comparison: null };
    const me = credit(before, result);
    if (day) result.streak = me.streak;
    play.run(false);
    this.#wonAt = Date.now();
    this.#receipt = { key, attempt, events: play.log.events, result };
    this.#receipts.add(this.#receipt, SOCKET_FIRST_MS).then(() => this.#tellTabs());
    if (this.view.link !== 'online') this.#finishByReceipt();
    this.#show({ phase: 'won', me, result, save: 'saving', comparison: day ? 'loading' : null, unfinished: null }, change);
    // A task that is queued from a frame runs once that frame has been painted.
    requestAnimationFrame(() => setTimeout(() => {
      const verdict_ms = Math.round(performance.now() - tappedAt);
      this.#track('win_granted', { verdict_ms, online: this.view.link !== 'offline', puzzle_date: day });
    }));
  }

  #finishByReceipt() {
    this.#link?.stop();
    this.#receipts.deliver();
  }

  /** @param {Receipt} receipt @param {Save} save @param {Result} result */
  #hear({ key }, save, result) {
    const confirmed = save === 'saved' || save === 'duplicate';
    if (this.view.result && key === keyOf(this.view.result)) {
      this.#link?.stop();
      const comparison = result.day ? (result.comparison ? 'ready' : 'failed') : null;
      this.#show({ save, result, comparison, ...(confirmed && { link: 'online' }) });
    }
    if (confirmed) keepWin(result);
    if (save !== 'saving' && save !== 'sign_in_needed') this.#refresh();
  }

  /** Put the board away. What is saved of it stays. @param {Partial<View>} changes */
  #leave(changes) {
    this.#link?.stop();
    this.#link = this.#play = this.#receipt = null;
    this.#show({ ...BLANK, ...changes });
  }

  /** @param {string} reason `taken_over`, or the code of a refusal. */
  #end(reason) {
    if (this.#in('won')) return this.#finishByReceipt();
    const over = ['already_played', 'day_over', 'no_such_puzzle'].includes(reason);
    if (over) this.#receipts.store.remove('games', keyOf(this.view));
    if (reason === 'taken_over') this.#leave({ phase: reason });
    else if (reason === 'sign_in_needed') this.#leave({ phase: 'signed_out' });
    // Start was pressed on a page that had fallen behind.
    else if (['already_played', 'other_player'].includes(reason) || (reason === 'day_over' && !this.#play)) this.load();
    else {
      const known = over || reason === 'offline' || reason === 'store_down';
      this.#leave({ phase: 'error', error: /** @type {View['error']} */ (known ? reason : 'unexpected') });
    }
    if (['taken_over', 'offline', 'store_down'].includes(reason)) this.#retry.later(POLL_MS);
  }

  #abandon() {
    this.pause();
    if (!this.#play || !this.#in('paused')) return;
    const { events, tiles } = this.#play.log;
    const nodes_tapped = new Set(events.filter(([kind]) => kind === 'turn').map((event) => event[3])).size;
    const elapsed_seconds = Math.floor(this.elapsedMs() / 1000);
    this.#track('puzzle_abandoned', { elapsed_seconds, nodes_tapped, total_nodes: tiles.length });
  }

  #tick() {
    if (this.#in('playing')) this.#save();
    if (Date.now() < (this.view.nextBoardAt ?? Infinity)) return;
    this.view.nextBoardAt = null;
    this.#refresh();
  }

  /** Ask who is playing and how their day stands. @param {number} [patience] */
  async #refresh(patience) {
    // The sign-in form may still be showing a recovery code. It calls `load` when it is done.
    if (this.#in('signed_out') && session.token) return;
    const mine = ++this.#refreshes;
    const me = await loadMe(patience).catch((/** @type {Error & {code: string}} */ error) => error);
    const receipts = me && 'player' in me ? receiptsOf(me.player.id) : null;
    const [games, waiting] = await Promise.all([receipts?.store.all('games') ?? [], receipts?.waiting() ?? []]);
    if (mine !== this.#refreshes) return;
    if (me instanceof Error) return this.#end(me.code);
    if (!me || !receipts) {
      // A win that is not saved yet stays on show, with a request to sign in.
      return this.#receipt && this.view.save !== 'saved' ? this.#finishByReceipt() : this.#leave({ phase: 'signed_out' });
    }
    if (me.stale) this.#retry.later();
    else if (this.#in('taken_over') && !document.hidden) this.#retry.later(POLL_MS);
    else this.#retry.cancel();
    receipts.listener = (...outcome) => me.player.id === this.#player && this.#hear(...outcome);
    const idle = me.player.id !== this.#player || !this.#staysOnShow(me);
    const correction = deviceNotes.get(`${me.player.id}:correction`);
    deviceNotes.set(`${me.player.id}:correction`, null);
    const save = correction ?? (['duplicate', 'rejected', 'too_late'].includes(`${this.view.save}`) && this.view.save);
    const news = { me, nextBoardAt: me.next_day_at, ...(save && { save }) };
    if (!idle) return this.#show(news);
    const offer = lobby(me, this.view.puzzle, games, waiting);
    this.#leave({ ...offer, ...news, link: me.stale ? 'offline' : 'online' });
  }

  /** Whether the screen still holds, now that the player's day is known. @param {Me} me */
  #staysOnShow(me) {
    const { day } = this.view;
    if (this.#in('won')) return !day || day === me.day || Date.now() - this.#wonAt < LINGER_MS;
    if (this.#in('playing')) return !day || !runOf(me.runs, day);
    if (this.#in('paused', 'taken_over')) return !day || playable(me, day);
    return this.#in('starting') || (this.#in('error') && !!me.stale && this.view.error === 'offline');
  }
}
