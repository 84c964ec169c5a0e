/** The twin of the server's reducer: events in, board out. */

import { leaks, survey, turned } from './network.js';

/**
 * @typedef {['turn', number, number, number, number] | ['pin', number, number, number, boolean]
 *   | ['reset' | 'hint', number, number]} PlayEvent
 * @typedef {['turn', number, number] | ['pin', number, boolean] | ['reset' | 'hint']} Move An event without its
 *   `seq` and `ms`.
 */

export const MAX_EVENTS = 5000;
export const MAX_MS = 26 * 3600000;

export class Attempt {
  /** @type {PlayEvent[]} */
  events = [];
  ms = 0;
  /** @type {ReturnType<typeof survey> | null} Worked out when it is asked for, so that a replay is quick. */
  #network = null;

  /** @param {number} size @param {number[]} dealt @param {PlayEvent[]} [events] */
  constructor(size, dealt, events = []) {
    this.size = size;
    this.dealt = dealt;
    this.tiles = [...dealt];
    this.pins = dealt.map(() => false);
    for (const event of events) this.apply(event);
  }

  get network() {
    return (this.#network ??= survey(this.size, this.tiles, this.dealt));
  }

  get solved() {
    return !leaks(this.size, this.tiles) && this.network.solved;
  }

  /**
   * Take the next event. One that the server would refuse or ignore changes nothing and gives false.
   * @param {PlayEvent} event
   */
  apply(event) {
    const [kind, seq, ms] = event;
    if (this.solved || seq !== this.events.length + 1 || seq > MAX_EVENTS) return false;
    if (ms < this.ms || ms > MAX_MS) return false;
    if (kind === 'turn') {
      const [, , , tile, quarters] = event;
      if (this.pins[tile] !== false || ![1, 2, 3].includes(quarters)) return false;
      this.tiles[tile] = turned(this.tiles[tile], quarters);
    } else if (kind === 'pin') {
      if (!(event[3] in this.pins)) return false;
      this.pins[event[3]] = event[4];
    } else if (kind === 'reset') {
      this.tiles = [...this.dealt];
      this.pins.fill(false);
    } else if (kind !== 'hint') return false;
    this.#network = null;
    this.events.push(event);
    this.ms = ms;
    return true;
  }

  /** @param {number} ms @param {Move} move */
  add(ms, [kind, ...values]) {
    return this.apply(/** @type {PlayEvent} */ ([kind, this.events.length + 1, ms, ...values]));
  }

  /**
   * The turn that brings a tile to this mask, and whether it would end the attempt.
   * @param {number} tile @param {number} mask
   */
  turnTo(tile, mask) {
    const quarters = [1, 2, 3].findIndex((each) => turned(this.tiles[tile], each) === mask) + 1;
    const tiles = this.tiles.map((each, at) => (at === tile ? mask : each));
    return { quarters, solves: new Attempt(this.size, tiles).solved };
  }
}
