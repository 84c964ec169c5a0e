/** The twin of the server's reducer: events in, board out. */

import { survey, turned } from './network.js';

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

  /** @param {number} size @param {number[]} dealt @param {PlayEvent[]} [events] */
  constructor(size, dealt, events = []) {
    this.size = size;
    this.dealt = dealt;
    this.tiles = [...dealt];
    this.pins = dealt.map(() => false);
    this.network = survey(size, dealt, dealt);
    for (const event of events) this.apply(event);
  }

  /**
   * Take the next event. One that the server would refuse or ignore changes nothing and gives false.
   * @param {PlayEvent} event
   */
  apply(event) {
    const [kind, seq, ms] = event;
    if (this.network.solved || seq !== this.events.length + 1 || seq > MAX_EVENTS) return false;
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
    this.network = survey(this.size, this.tiles, this.dealt);
    this.events.push(event);
    this.ms = ms;
    return true;
  }

  /** @param {number} ms @param {Move} move */
  add(ms, [kind, ...values]) {
    return this.apply(/** @type {PlayEvent} */ ([kind, this.events.length + 1, ms, ...values]));
  }
}
