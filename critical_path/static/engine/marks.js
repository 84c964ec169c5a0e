/**
 * Marks in a log for what the player must not be charged for, and the log without those charges.
 *
 * The server's log only grows, so it can hold a hint that was never shown, or a turn that is rework only because a
 * merge put it there. A mark is a pin that changes nothing: the server ignores it, and every device can read it.
 * Whichever device wins takes the charges out, and sends that log as its receipt.
 */

import { Attempt } from './attempt.js';
import { visitsIn } from './score.js';

/** @import { Move, PlayEvent } from './attempt.js' */

/** A mark on this tile says that the hint just before it was never shown. */
export const UNSHOWN = 0;
/** A mark on this tile says that the turn just after it was no rework on the board in front of the player. */
export const CARRIED = 1;

/** @param {Attempt} attempt @param {number} kind @returns {Move} */
export const mark = (attempt, kind) => ['pin', kind, attempt.pins[kind]];

/**
 * @param {PlayEvent[]} events
 * @returns {{played: PlayEvent[], carried: Set<PlayEvent>, unshown: number}} `played` has no marks or unshown hints.
 */
export function readMarks(events) {
  /** @type {PlayEvent[]} */
  const played = [];
  const carried = new Set();
  const pins = new Set();
  let unshown = 0;
  for (const [i, event] of events.entries()) {
    if (event[0] === 'reset') pins.clear();
    if (event[0] !== 'pin') played.push(event);
    else if (event[4] !== pins.has(event[3])) {
      pins[event[4] ? 'add' : 'delete'](event[3]);
      played.push(event);
    } else if (event[3] === CARRIED && events[i + 1]?.[0] === 'turn') carried.add(events[i + 1]);
    else if (event[3] === UNSHOWN && events[i - 1]?.[0] === 'hint') {
      played.pop();
      unshown++;
    }
  }
  return { played, carried, unshown };
}

/**
 * Makes one visit of a carried one and the tile's visit before it: that is turned back at once, which is no visit at
 * all, and its quarters are made with the carried one's.
 * @param {PlayEvent[]} events @param {Set<PlayEvent>} carried
 * @returns {PlayEvent[]} Their `seq` is left to be counted again.
 */
function withoutCarriedRework(events, carried) {
  const visits = visitsIn(events);
  const place = visits.findIndex(({ rework, turns }) => rework && turns.some((turn) => carried.has(turn)));
  const later = visits[place];
  const earlier = later && visits.slice(0, place).findLast(({ tile }) => tile === later.tile);
  if (!earlier) return events;
  const from = events.findLastIndex((event) => earlier.turns.includes(event));
  const to = events.indexOf(later.turns[0]);
  const between = events.slice(from + 1, to);
  /** @param {number} at @param {number} quarters @returns {PlayEvent} */
  const turn = (at, quarters) => ['turn', 0, events[at][2], later.tile, quarters];
  const back = turn(from, 4 - earlier.quarters);
  const again = between.some(([kind]) => kind === 'reset') ? [] : [turn(to, earlier.quarters)];
  return withoutCarriedRework([...events.slice(0, from + 1), back, ...between, ...again, ...events.slice(to)], carried);
}

/**
 * The same board and clock, charged only for what the player did and saw.
 * @param {Attempt} attempt @returns {Attempt} The attempt itself, when its log charges for nothing else.
 */
export function asPlayed(attempt) {
  const { played, carried, unshown } = readMarks(attempt.events);
  const mended = withoutCarriedRework(played, carried);
  if (!unshown && mended === played) return attempt;
  /** @param {PlayEvent[]} events */
  function replay(events) {
    const fresh = new Attempt(attempt.size, attempt.dealt);
    return events.every(([kind, , ms, ...values]) => fresh.add(ms, /** @type {Move} */ ([kind, ...values]))) && fresh;
  }
  // The mended order may overfill the log, or pass through the solution.
  return replay(mended) || replay(played) || attempt;
}
