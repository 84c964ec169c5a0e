/** Folds a full log into a short one with the same board, clock, hints and stars. */

import { Attempt } from './attempt.js';
import { turned } from './network.js';
import { tally } from './score.js';

// A hint takes two events to keep. Past this many, which cost over eight hours, a fold would leave no room to play.
const MOST_HINTS = 2000;

/** @param {Attempt} full */
export function fold(full) {
  const { steps, counts } = tally(full.events);
  const short = new Attempt(full.size, full.dealt);
  /** @param {import('./attempt.js').Move[]} moves */
  const add = (...moves) => moves.forEach((move) => short.add(full.ms, move));
  // The last step stays last: a visit may be under way, and a hint excuses the next one.
  const last = steps.at(-1);
  const place = (/** @type {number} */ tile) => +(typeof last === 'object' && last.tile === tile);
  for (let hint = +(last === 'hint'); hint < Math.min(counts.hints, MOST_HINTS); hint++) add(['hint'], ['reset']);
  if (counts.reworks) add(['turn', +short.turnTo(0, turned(full.dealt[0], 1)).solves, 1]);
  add(['reset']);
  const queue = [...full.tiles.keys()].filter((tile) => full.tiles[tile] !== full.dealt[tile]);
  for (const [i, tile] of queue.sort((a, b) => place(a) - place(b)).entries()) {
    const { quarters, solves } = short.turnTo(tile, full.tiles[tile]);
    // Passing through the solution would end the attempt, so that turn waits for the others.
    if (solves && i < queue.length - 1) queue.push(tile);
    else add(['turn', tile, quarters]);
  }
  for (const [tile, on] of full.pins.entries()) if (on) add(['pin', tile, on]);
  if (last === 'hint') add(['hint']);
  return short;
}
