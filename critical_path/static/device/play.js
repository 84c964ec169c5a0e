/** One attempt on this device: its log, undo stacks, hint and play clock. */

import { Attempt, MAX_EVENTS, MAX_MS } from '../engine/attempt.js';
import { historyOf, remember, retrace } from '../engine/history.js';
import { fold, merge } from '../engine/logs.js';
import { renumbered } from '../engine/network.js';
import { HINT_COST_MS, tally } from '../engine/score.js';

/** @import { Move } from '../engine/attempt.js' */
/** @import { Hint, PlayEvent, ServerBoard } from './types.js' */

/**
 * @typedef {{day: string} | {puzzle: string}} Target
 * @typedef {Omit<ServerBoard, 'dealt'> & {key: string, dealt: number[], folded?: boolean,
 *   history?: import('../engine/history.js').History}} SavedGame
 */

/** @param {{day?: string | null, puzzle?: string | null}} game */
export const keyOf = ({ day, puzzle }) => (puzzle ? `puzzle:${puzzle}` : `day:${day}`);

/** @param {ServerBoard['dealt'] | number[]} dealt HTTP gives bytes as hex. */
const masksOf = (dealt) =>
  typeof dealt === 'string' ? (dealt.match(/../g) ?? []).map((hex) => parseInt(hex, 16)) : [...dealt];

export class Play {
  /** @type {Hint | null} */
  hint = null;
  /** @type {PlayEvent | null} The hint event that has no answer yet. */
  asking = null;
  /** @type {number | null} When the clock last started, while it runs. */
  #since = null;
  #earlierMs;
  #history;
  /** @type {number[]} */
  #groups = [];

  /** @param {SavedGame | ServerBoard & Partial<Omit<SavedGame, 'dealt'>>} game */
  constructor({ attempt, day, puzzle, title, lesson, size, dealt, events, clock_ms, history, folded }) {
    this.about = { key: keyOf({ day, puzzle }), attempt, day, puzzle, title, lesson, size, dealt: masksOf(dealt) };
    this.log = new Attempt(size, this.about.dealt, events);
    /** The log was rewritten, so the server's copy can no longer follow it. */
    this.folded = !!folded;
    this.tally = tally(events);
    this.#history = history ?? historyOf(events);
    this.#earlierMs = Math.max(clock_ms, this.log.ms);
  }

  /** @returns {SavedGame} */
  saved() {
    return {
      ...this.about,
      events: this.log.events,
      clock_ms: this.clock(),
      history: this.#history,
      folded: this.folded,
    };
  }

  clock() {
    const running = this.#since === null ? 0 : performance.now() - this.#since;
    return Math.min(MAX_MS, Math.floor(this.#earlierMs + running));
  }

  /** @param {boolean} running @param {number} [from] */
  run(running, from = this.clock()) {
    this.#earlierMs = from;
    this.#since = running ? performance.now() : null;
  }

  elapsedMs() {
    return this.clock() + this.tally.counts.hints * HINT_COST_MS;
  }

  /** @param {Move} move @returns {Move | null} The move, if it was made. */
  make(move) {
    if (!this.#add(move)) return null;
    remember(this.#history, move);
    if (move[0] === 'hint') this.asking = this.log.events.at(-1) ?? null;
    if (move[0] === 'reset') this.hint = this.asking = null;
    return move;
  }

  /** @param {'undo' | 'redo'} way @returns {Move | null} */
  retrace(way) {
    const turn = retrace(this.#history, way, this.log.pins);
    return turn && this.#add(['turn', ...turn]) ? ['turn', ...turn] : null;
  }

  /** How many turns there are to undo. */
  get pathLength() {
    return this.#history.undo.length;
  }

  /** @param {Hint} hint */
  answer(hint) {
    if (this.asking) this.hint = hint;
    this.asking = null;
    this.#recount();
  }

  /**
   * Compare logs with the server's, as the protocol says.
   * @param {ServerBoard} board @returns {boolean} False when it is another attempt's board.
   */
  follow(board) {
    const { about } = this;
    // A new ID means another attempt only in practice. A day's attempt gets one when the operator rotates the secret.
    if (`${masksOf(board.dealt)}` !== `${about.dealt}` || (about.puzzle && board.attempt !== about.attempt))
      return false;
    about.attempt = board.attempt;
    this.run(this.#since !== null, Math.max(this.clock(), board.clock_ms, board.events.at(-1)?.[2] ?? 0));
    const merged = !this.folded && merge(this.log, board.events, this.clock());
    if (!merged) this.folded = true;
    else if (merged !== this.log) {
      if (`${merged.tiles}` !== `${this.log.tiles}`) this.#history = historyOf(merged.events);
      this.log = merged;
      this.asking = null;
      this.#recount();
    }
    return true;
  }

  /** This attempt's part of the view. */
  view() {
    const { tiles, pins, dealt, network } = this.log;
    const can = (/** @type {'undo' | 'redo'} */ way) =>
      !network.solved && this.#history[way].some(([tile]) => !pins[tile]);
    this.#groups = renumbered(network.groups, this.#groups);
    return {
      board: { ...network, groups: this.#groups, tiles: [...tiles], pins: [...pins] },
      canUndo: can('undo'),
      canRedo: can('redo'),
      turned: tiles.filter((mask, tile) => mask !== dealt[tile] || pins[tile]).length,
      hints: this.tally.counts.hints,
      hintIsFree: this.tally.hintStands,
      hint: this.hint,
      hintPending: !!this.asking,
    };
  }

  /** @param {Move} move */
  #add(move) {
    if (this.log.events.length >= MAX_EVENTS) {
      this.log = fold(this.log);
      this.folded = true;
    }
    const added = this.log.add(this.clock(), move);
    this.#recount();
    return added;
  }

  #recount() {
    this.tally = tally(this.log.events);
    if (this.hint && this.log.tiles[this.hint.tile] === this.hint.mask) this.hint = null;
  }
}
