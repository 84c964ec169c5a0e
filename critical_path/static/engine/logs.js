/** Rewrites of a log that keep the player's board: merging it with the server's, and folding a full one. */

import { Attempt, MAX_EVENTS } from './attempt.js';
import { survey, turned } from './network.js';
import { tally } from './score.js';

// A hint takes two events to keep. Past this many, which cost over eight hours, a fold would leave no room to play.
const MOST_HINTS = 2000;

/** @param {Attempt} attempt @param {number} tile @param {number} quarters */
const solves = ({ size, tiles }, tile, quarters) =>
  survey(size, tiles.with(tile, turned(tiles[tile], quarters))).solved;

/**
 * Add the turns and pins that lead from one board to another.
 * @param {Attempt} attempt @param {Attempt} goal @param {number} ms @param {number[]} order Every tile.
 */
function leadTo(attempt, goal, ms, order) {
  const queue = order.filter((tile) => attempt.tiles[tile] !== goal.tiles[tile]);
  for (const [i, tile] of queue.entries()) {
    const quarters = [1, 2, 3].findIndex((each) => turned(attempt.tiles[tile], each) === goal.tiles[tile]) + 1;
    // Passing through the solution would end the attempt, so that turn waits for the others.
    if (i < queue.length - 1 && solves(attempt, tile, quarters)) queue.push(tile);
    else {
      if (attempt.pins[tile]) attempt.add(ms, ['pin', tile, false]);
      attempt.add(ms, ['turn', tile, quarters]);
    }
  }
  for (const [tile, on] of goal.pins.entries()) if (attempt.pins[tile] !== on) attempt.add(ms, ['pin', tile, on]);
}

/**
 * If one log is a prefix of the other, the longer stands. If they have forked, the server's is led on to this board.
 * @param {Attempt} mine @param {import('./attempt.js').PlayEvent[]} theirs @param {number} ms The larger clock.
 * @returns {Attempt | null} Null when the server's log has no room left for that.
 */
export function merge(mine, theirs, ms) {
  const forked = theirs.some((event, i) => mine.events[i]?.some((value, field) => value !== event[field]));
  if (!forked && theirs.length <= mine.events.length) return mine;
  const merged = new Attempt(mine.size, mine.dealt, theirs);
  if (!forked) return merged;
  if (theirs.length + 3 * mine.tiles.length > MAX_EVENTS) return null;
  leadTo(merged, mine, ms, [...mine.tiles.keys()]);
  return merged;
}

/**
 * A short log with the same board, clock, hints and stars.
 * @param {Attempt} full
 */
export function fold(full) {
  const { steps, counts } = tally(full.events);
  const short = new Attempt(full.size, full.dealt);
  /** @param {import('./attempt.js').Move[]} moves */
  const add = (...moves) => moves.forEach((move) => short.add(full.ms, move));
  // The last step stays last: a visit may be under way, and a hint excuses the next one.
  const last = steps.at(-1);
  const place = (/** @type {number} */ tile) => +(typeof last === 'object' && last.tile === tile);
  for (let hint = +(last === 'hint'); hint < Math.min(counts.hints, MOST_HINTS); hint++) add(['hint'], ['reset']);
  if (counts.reworks) add(['turn', +solves(short, 0, 1), 1]);
  add(['reset']);
  leadTo(
    short,
    full,
    full.ms,
    [...full.tiles.keys()].sort((a, b) => place(a) - place(b)),
  );
  if (last === 'hint') add(['hint']);
  return short;
}
