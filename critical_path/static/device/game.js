/** The game, headless: the player's moves in, a view out. A move, the winning one too, waits for no network. */

import { track } from './analytics.js';
import { watchBrowserEvents } from './browser-events.js';
import { Link } from './link.js';
import { keyOf, Play } from './play.js';
import { Refresher } from './refresher.js';
import { GameState } from './state.js';
import { grantWin } from './verdict.js';

/** @import { Move } from '../engine/attempt.js' */
/** @import { Change, GameControls, Refusal, ServerBoard, View } from './types.js' */

/** @param {Move} move @returns {Change | undefined} */
function changeOf(move) {
  if (move[0] === 'turn') return { kind: 'turn', tile: move[1], quarters: move[2] };
  if (move[0] === 'pin') return { kind: 'pin', tile: move[1], on: move[2] };
  return move[0] === 'reset' ? { kind: 'reset' } : undefined;
}

/** @implements {GameControls} */
export class Game {
  #state;
  #refresher;
  #tellTabs;

  /** @param {string | null} [puzzle] */
  constructor(puzzle = null) {
    const state = new GameState(puzzle);
    const refresher = new Refresher(state);
    this.#state = state;
    this.#refresher = refresher;
    this.#tellTabs = watchBrowserEvents({
      hidden: () => this.pause(),
      shown: () => {
        state.lingerUntil = 0;
        refresher.refresh();
      },
      news: () => refresher.refresh(),
      claimed: (game) => game === this.#name && state.is('playing', 'paused') && refresher.end('taken_over'),
      leaving: () => this.#abandon(),
      tick: () => {
        if (state.is('playing')) state.save();
        refresher.checkForMidnight();
      },
    });
  }

  get view() {
    return this.#state.view;
  }

  /** @param {(view: View, change?: Change) => void} listener */
  subscribe(listener) {
    this.#state.listeners.push(listener);
    listener(this.view);
  }

  load() {
    return this.#refresher.load();
  }

  async start(day = this.view.me?.day ?? '') {
    const state = this.#state;
    const { me, puzzle } = this.view;
    if (!me || state.is('starting', 'playing', 'paused')) return;
    const target = puzzle ? { puzzle } : { day };
    const ofThisGame = (/** @type {{key: string}} */ { key }) => key === keyOf(target);
    const { receipts } = state;
    state.leave({ phase: 'starting', day: puzzle ? null : day, link: me.stale ? 'offline' : 'connecting' });
    // Until the server has the last win, it would deal that attempt again in place of a replay.
    if (puzzle && (await receipts.waiting()).some(ofThisGame)) await receipts.deliver();
    const [waiting, games] = await Promise.all([receipts.waiting(), receipts.store.all('games')]);
    if (!state.is('starting') || state.link) return;
    if (waiting.some(ofThisGame)) return this.#refresher.end(puzzle ? 'offline' : 'already_played');
    const saved = games.find(ofThisGame);
    if (saved) this.#begin(new Play(saved));
    this.#connect(target);
    this.#tellTabs(this.#name);
  }

  playHere() {
    return this.start(this.view.day ?? '');
  }

  pause() {
    const state = this.#state;
    if (!state.is('playing')) return;
    state.play?.run(false);
    state.save();
    state.link?.ping();
    state.show({ phase: 'paused' });
  }

  resume() {
    const state = this.#state;
    if (!state.is('paused')) return;
    state.play?.run(true);
    state.link?.touch();
    state.show({ phase: 'playing' });
  }

  elapsedMs() {
    return this.view.result?.elapsed_ms ?? this.#state.play?.elapsedMs() ?? 0;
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
    const path_length_at_undo = this.#state.play?.pathLength;
    const refusal = this.#move((play) => play.retrace('undo'));
    if (!refusal && this.view.day) track('undo_tapped', { path_length_at_undo });
    return refusal;
  }

  redo() {
    return this.#move((play) => play.retrace('redo'));
  }

  hint() {
    if (this.#state.is('playing') && this.view.link !== 'online') return 'needs_network';
    return this.#move((play) => (play.asking ? null : play.make(['hint'])));
  }

  /** This game, as other tabs know it. */
  get #name() {
    return `${this.#state.player} ${keyOf(this.view)}`;
  }

  /** @param {import('./play.js').Target} target */
  #connect(target) {
    const state = this.#state;
    state.link = new Link(target, state.player, {
      play: () => state.play,
      board: (board) => this.#follow(board),
      hint: (hint) => {
        state.play?.answer(hint);
        state.show();
      },
      solved: (result) => state.receipt && state.receipts.confirm(state.receipt, result),
      ended: (reason) => this.#refresher.end(reason),
      changed: (link) => state.show({ link }),
      lost: () => state.is('won') && state.finishByReceipt(),
      mayReload: () => !state.receipts.store.denied,
    });
  }

  /** @param {(play: Play) => Move | null} make @returns {Refusal | null} */
  #move(make) {
    const tappedAt = performance.now();
    const { play, link } = this.#state;
    if (!play || !this.#state.is('playing')) return 'not_playing';
    const move = make(play);
    if (!move) return 'nothing';
    link?.touch();
    this.#advance(play, {}, changeOf(move), tappedAt);
    return null;
  }

  /** @param {Play} play @param {Partial<View>} [changes] @param {Change} [change] @param {number} [tappedAt] */
  #advance(play, changes, change, tappedAt) {
    const state = this.#state;
    if (play.log.network.solved) grantWin(state, play, tappedAt, change).then(() => this.#tellTabs());
    else {
      state.save();
      state.show(changes, change);
    }
  }

  /** @param {Play} play */
  #begin(play) {
    this.#state.play = play;
    play.run(!document.hidden);
    const { title = null, lesson = null } = play.about;
    this.#advance(play, { phase: document.hidden ? 'paused' : 'playing', title, lesson });
  }

  /** @param {ServerBoard} board */
  #follow(board) {
    const { play, view } = this.#state;
    if (view.phase === 'won') return;
    if (!play && board.day && !board.events.length && !board.clock_ms) {
      track('puzzle_started', { node_count: board.size ** 2, puzzle_date: board.day, theme_active: view.me?.theme });
    }
    if (play?.follow(board)) this.#advance(play);
    else this.#begin(new Play(board));
  }

  #abandon() {
    this.pause();
    const { play, view } = this.#state;
    if (!play || !view.day || view.phase !== 'paused') return;
    const { events, tiles } = play.log;
    const nodes_tapped = new Set(events.filter(([kind]) => kind === 'turn').map((event) => event[3])).size;
    const elapsed_seconds = Math.floor(play.elapsedMs() / 1000);
    track('puzzle_abandoned', { elapsed_seconds, nodes_tapped, total_nodes: tiles.length });
  }
}
