/** The shape of a review, and where each move falls in its replay and on its timeline. */

import { HINT_COST_MS } from '../engine/score.js';

/** @import { Hint } from '../device/types.js' */
/** @import { PlayEvent } from '../engine/attempt.js' */

/**
 * @typedef {object} Story The facts that the words may state. The server's `engine/story.py` defines each.
 * @property {{from_ms: number, to_ms: number, ended_by: PlayEvent[0], tile: number | null} | null} pause
 * @property {boolean} is_smooth
 * @property {number[]} hints_at_ms
 * @property {{outcome: 'hinted' | 'tried' | 'returned' | 'found' | 'first_go', paused_ms: number} | null} at_crux
 */

/**
 * @typedef {object} Review The answer of `/api/me/review`.
 * @property {number} size
 * @property {string} dealt
 * @property {string} solution
 * @property {PlayEvent[]} events
 * @property {number[]} path
 * @property {Hint | null} crux_step
 * @property {number[]} reworked
 * @property {Story} story
 */

const SHORTEST_BEAT_MS = 150;

/** @param {number} size @param {number} tile */
export const placeOf = (size, tile) => ({ row: Math.floor(tile / size) + 1, column: (tile % size) + 1 });

/** @param {PlayEvent[]} events The time that passed before each. */
const gapsOf = (events) => events.map(([, , ms], index) => ms - (events[index - 1]?.[2] ?? 0));

/** @param {Story} story @param {number} ms The play clock. @returns {number} With the cost of the hints before it. */
export const withHints = ({ hints_at_ms: hints }, ms) => ms + HINT_COST_MS * hints.filter((at) => at < ms).length;

/** @param {Review} review The time on the player's result. */
export const totalOf = ({ events, story }) => (events.at(-1)?.[2] ?? 0) + HINT_COST_MS * story.hints_at_ms.length;

/**
 * When each event comes, from 0 to 1. Long pauses shrink most, so the solve keeps its rhythm and never stalls.
 * @param {PlayEvent[]} events
 */
export function beatsOf(events) {
  let sum = 0;
  const sums = gapsOf(events).map((gap) => (sum += Math.sqrt(Math.max(gap, SHORTEST_BEAT_MS))));
  return sums.map((each) => each / sum);
}
