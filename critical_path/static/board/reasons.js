/** The facts behind one step of a solve, as a hint and the review both tell them. It loads with either. */

import { SIDES, beside } from './pipes.js';

/** @import { BoardView, Hint, RuledOut } from '../device/types.js' */

const PLAINEST_FIRST = ['wall', 'offered', 'refused', 'dead_ends', 'loop', 'island'];

/** @param {RuledOut} fact */
export const sideOf = ({ side }) => SIDES.find(({ end }) => end === side);

/** @param {BoardView} board @param {number} tile @param {RuledOut} fact The tile on the fact's side, or -1. */
export function neighbourIn(board, tile, fact) {
  const side = sideOf(fact);
  return side ? beside(board.size, tile, side) : -1;
}

/** @param {BoardView} board @param {Hint} step @returns {RuledOut[]} Each once, and the plainest first. */
export function factsOf(board, { tile, ruled_out: all }) {
  const facts = all
    .filter((fact) => !fact.side || fact === all.find(({ why, side }) => why === fact.why && side === fact.side))
    .map((fact) => {
      // The source is no lamp, so two dead ends of which it is one are told as the island that they would make.
      const pair = [tile, neighbourIn(board, tile, fact)];
      const isIsland = fact.why === 'dead_ends' && pair.includes(board.source);
      return isIsland ? { ...fact, why: /** @type {const} */ ('island'), side: null, tiles: pair } : fact;
    });
  return facts.sort((a, b) => PLAINEST_FIRST.indexOf(a.why) - PLAINEST_FIRST.indexOf(b.why));
}

/**
 * Names the sentence that covers every fact which needs more than walls and neighbours. Two joined lamps are an island.
 * @param {RuledOut[]} facts
 */
export function hardKindOf(facts) {
  const [lamps, loop, island] = ['dead_ends', 'loop', 'island'].map((kind) => facts.some(({ why }) => why === kind));
  if (loop) return lamps || island ? 'loop-or-island' : 'loop';
  if (island) return 'island';
  return lamps ? 'lamps' : null;
}
