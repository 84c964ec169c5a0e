/** One attempt on this device: its log, undo stacks, hint and play clock. */

import { Attempt, MAX_EVENTS, MAX_MS } from '../engine/attempt.js';
import { fold } from '../engine/fold.js';
import { historyOf, remember, retrace } from '../engine/history.js';
import { asPlayed, mark, readMarks, UNSHOWN } from '../engine/marks.js';
import { merge, sharedLength } from '../engine/merge.js';
import { renumbered } from '../engine/network.js';
import { HINT_COST_MS, tally } from '../engine/score.js';
import { keyOf } from './state.js';

/** @import { Hint, ServerBoard } from '../device/types.js' */
/** @import { Move } from '../engine/attempt.js' */
/** @import { Moment } from './ports.js' */

/**
 * @typedef {object} Extras What the device knows of a game, and the server does not.
 * @property {string} [device] The name under which this browser last had the game.
 * @property {number} [closesAt] When its day is over, in epoch ms on this device's clock.
 * @property {number} [savedAt]
 * @property {boolean} [folded]
 * @property {import('../engine/history.js').History} [history]
 * @property {number[]} [groups]
 * @property {Hint | null} [hint]
 * @property {boolean} [asking]
 * @property {string} [answered]
 *
 * @typedef {Omit<ServerBoard, 'dealt'> & Extras & {key: string, dealt: number[]}} SavedGame
 */

/** @param {ServerBoard['dealt'] | number[]} dealt HTTP gives bytes as hex. */
const masksOf = (dealt) =>
  typeof dealt === 'string' ? (dealt.match(/../g) ?? []).map((hex) => parseInt(hex, 16)) : [...new Uint8Array(dealt)];

export class Play {
  pickedUp = false;
  /** @type {number | null} When the clock last started, while it runs. */
  #since = null;
  #earlierMs;
  #history;
  #groups;
  /** The hint event whose answer was last shown here. */
  #answered;
  /** @type {ReturnType<Play['describe']> | null} */
  #view = null;

  /** @param {SavedGame | ServerBoard & Extras} game */
  constructor(game) {
    const { attempt, day, puzzle, title, lesson, size, events, device, closesAt } = game;
    const dealt = masksOf(game.dealt);
    this.about = { key: keyOf(game), attempt, day, puzzle, title, lesson, size, dealt, device, closesAt };
    this.log = new Attempt(size, dealt, events);
    /** The log was rewritten, so the server's copy can no longer follow it. */
    this.folded = !!game.folded;
    /** The log ends with a hint that has not been shown, and so costs nothing yet. */
    this.asking = !!game.asking;
    this.hint = game.hint ?? null;
    this.#answered = game.answered;
    this.#history = game.history ?? historyOf(events);
    this.#groups = game.groups ?? [];
    this.#earlierMs = Math.max(game.clock_ms, this.log.ms);
  }

  /** @param {Moment} now @returns {SavedGame} */
  saved(now) {
    const { about, folded, asking, hint } = this;
    const extras = {
      folded,
      asking,
      hint,
      answered: this.#answered,
      groups: this.view.board.groups,
      savedAt: now.wall,
    };
    return { ...about, ...extras, history: this.#history, events: [...this.log.events], clock_ms: this.clock(now) };
  }

  /** This attempt's part of the page's view. */
  get view() {
    return (this.#view ??= this.describe());
  }

  /** @param {Pick<Moment, 'steady'>} now */
  clock({ steady }) {
    return Math.min(MAX_MS, Math.floor(this.#earlierMs + steady - (this.#since ?? steady)));
  }

  /** @param {Moment} now @param {boolean} running */
  run(now, running, from = this.clock(now)) {
    this.#earlierMs = from;
    this.#since = running ? now.steady : null;
  }

  /** @param {Pick<Moment, 'steady'>} now */
  elapsedMs(now) {
    return this.clock(now) + (this.about.puzzle ? 0 : this.view.hints * HINT_COST_MS);
  }

  /** How many turns there are to undo. */
  get pathLength() {
    return this.#history.undo.length;
  }

  /** @param {Moment} now @param {Move | ['undo' | 'redo']} action @returns {Move | null} The move, if one was made. */
  make(now, action) {
    const [kind] = action;
    const retraced = kind === 'undo' || kind === 'redo';
    const turn = retraced && retrace(this.#history, kind, this.log.pins);
    if ((retraced && !turn) || (kind === 'hint' && this.asking)) return null;
    const move = /** @type {Move} */ (turn ? ['turn', ...turn] : action);
    this.#withdrawHint();
    // One place is kept for the mark that withdraws a hint.
    if (this.log.events.length >= MAX_EVENTS - 1) {
      this.log = fold(asPlayed(this.log));
      this.folded = true;
    }
    this.#view = null;
    if (!this.log.add(this.clock(now), move)) return null;
    if (!retraced) remember(this.#history, move);
    this.asking = kind === 'hint';
    this.pickedUp = false;
    if (kind === 'reset') this.hint = null;
    this.#changed();
    return move;
  }

  /** The hint event that this device has yet to see the answer to: its own, or one that was asked on another. */
  get wanted() {
    const last = readMarks(this.log.events).played.findLast(([kind]) => kind === 'hint' || kind === 'reset');
    return last?.[0] === 'hint' && `${last}` !== this.#answered ? last : null;
  }

  /** @param {Moment} now @param {number} seq @param {Hint} hint @returns {boolean} Whether it was wanted. */
  show(now, seq, hint) {
    const { wanted } = this;
    if (wanted?.[1] !== seq) return false;
    // A clock that has moved past a hint tells other devices that it was shown.
    if (this.clock(now) === wanted[2]) this.#earlierMs++;
    this.#answered = `${wanted}`;
    this.asking = false;
    this.hint = hint;
    this.#changed();
    return true;
  }

  /**
   * A new ID means another attempt only in practice. A day's attempt gets one when the operator rotates the secret.
   * @param {ServerBoard} board
   */
  isOf({ dealt, attempt }) {
    const { about } = this;
    return `${masksOf(dealt)}` === `${about.dealt}` && (!about.puzzle || attempt === about.attempt);
  }

  /** Takes in what the server has of this attempt. @param {Moment} now @param {ServerBoard} board */
  reconcile(now, { attempt, events, clock_ms }) {
    this.about.attempt = attempt;
    const before = this.log;
    const shared = sharedLength(before.events, events);
    const ahead = shared < before.events.length;
    const behind = shared < events.length;
    if (this.folded || (ahead && !behind)) return;
    const last = events.at(-1);
    const unshown = last?.[0] === 'hint' && clock_ms <= last[2] && `${last}` !== this.#answered;
    if (behind) this.log = new Attempt(before.size, before.dealt, events);
    if (ahead) this.#merge(before, shared, unshown);
    this.asking = unshown && !ahead;
    // Whatever the clock counted here while the board was stale is dropped.
    const clock = ahead ? this.log.ms : Math.max(clock_ms, this.log.ms, behind ? 0 : this.clock(now));
    this.run(now, this.#since !== null, clock);
    if (`${this.log.tiles} ${this.log.pins}` !== `${before.tiles} ${before.pins}`) {
      this.#history = historyOf(this.log.events);
      this.pickedUp = true;
    }
    if (events.slice(shared).some(([kind]) => kind === 'reset')) this.hint = null;
    this.#changed();
  }

  describe() {
    const { tiles, pins, dealt, network, events } = this.log;
    const { counts, hintStands, steps } = tally(readMarks(this.asking ? events.slice(0, -1) : events).played);
    const can = (/** @type {'undo' | 'redo'} */ way) =>
      !network.solved && this.#history[way].some(([tile]) => !pins[tile]);
    this.#groups = renumbered(network.groups, this.#groups);
    return {
      board: { ...network, groups: this.#groups, tiles: [...tiles], pins: [...pins] },
      canUndo: can('undo'),
      canRedo: can('redo'),
      turned: tiles.filter((mask, tile) => mask !== dealt[tile] || pins[tile]).length,
      resetCostsStar: !counts.reworks && steps.some((step) => typeof step === 'object'),
      hints: counts.hints,
      hintIsFree: hintStands,
      hint: this.hint,
      pickedUp: this.pickedUp,
    };
  }

  /** @param {Attempt} mine @param {number} fork @param {boolean} unshown The server's log ends with such a hint. */
  #merge(mine, fork, unshown) {
    const theirs = this.log;
    if (this.asking) mine.add(mine.ms, mark(mine, UNSHOWN));
    if (unshown) theirs.add(theirs.ms, mark(theirs, UNSHOWN));
    this.log = merge(mine, fork, new Attempt(theirs.size, theirs.dealt, theirs.events));
    if (this.log.events.length < MAX_EVENTS) return;
    this.log = merge(mine, fork, fold(asPlayed(theirs)));
    this.folded = true;
  }

  #withdrawHint() {
    if (this.asking) this.log.add(this.log.ms, mark(this.log, UNSHOWN));
    this.asking = false;
  }

  #changed() {
    if (this.hint && this.log.tiles[this.hint.tile] === this.hint.mask) this.hint = null;
    this.#view = null;
  }
}
