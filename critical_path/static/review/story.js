/** What a log says about its solve: where the player thought longest, and when each move falls in a replay. */

/** @import { PlayEvent } from '../engine/attempt.js' */

/**
 * @typedef {object} Review The answer of `/api/me/review`.
 * @property {number} size
 * @property {string} dealt
 * @property {string} solution
 * @property {PlayEvent[]} events
 * @property {number[]} path
 * @property {number} crux
 * @property {number[]} reworked
 */

/**
 * @typedef {object} Pause
 * @property {'opening' | 'hint' | 'crux' | 'chain' | 'elsewhere'} kind
 * @property {number} from The play clock at its start.
 * @property {number} to
 * @property {number} tile The next tile that was turned.
 */

const SHORTEST_PAUSE_MS = 3000;
const SHORTEST_BEAT_MS = 150;

/** @param {number} size @param {number} tile */
export const placeOf = (size, tile) => ({ row: Math.floor(tile / size) + 1, column: (tile % size) + 1 });

/** @param {PlayEvent[]} events The time that passed before each. */
const gapsOf = (events) => events.map(([, , ms], index) => ms - (events[index - 1]?.[2] ?? 0));

/**
 * The longest time with no event, unless the player never really stopped.
 * @param {Review} review @returns {Pause | null}
 */
export function longestPause({ events, path, crux }) {
  const gaps = gapsOf(events);
  const longest = Math.max(...gaps);
  if (longest < SHORTEST_PAUSE_MS) return null;
  const index = gaps.indexOf(longest);
  const next = events.slice(index).find((event) => event[0] === 'turn');
  if (!next) return null;
  const [, , , tile] = next;
  const to = events[index][2];
  const span = { from: to - longest, to, tile };
  if (index === 0) return { kind: 'opening', ...span };
  if (events.slice(index, events.indexOf(next)).some(([kind]) => kind === 'hint')) return { kind: 'hint', ...span };
  if (tile === crux) return { kind: 'crux', ...span };
  return { kind: path.includes(tile) ? 'chain' : 'elsewhere', ...span };
}

/**
 * When each event comes, from 0 to 1. Long pauses shrink most, so the solve keeps its rhythm and never stalls.
 * @param {PlayEvent[]} events
 */
export function beatsOf(events) {
  let sum = 0;
  const sums = gapsOf(events).map((gap) => (sum += Math.sqrt(Math.max(gap, SHORTEST_BEAT_MS))));
  return sums.map((each) => each / sum);
}
