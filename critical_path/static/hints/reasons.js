/** Works out what a hint should say about the board as it now stands. */

import { sidesOf } from '../board/labels.js';
import { SIDES, beside, endsOf, offeredTo } from '../board/pipes.js';
import { t, words } from '../wording/words.js';

/** @import { BoardView, Hint } from '../device/types.js' */
/** @typedef {import('../device/types.js').RuledOut} Fact */
/** @typedef {{text: string, spoken?: string, against?: Fact, concludes?: boolean}} Line */

/** @param {Fact} fact */
export const sideOf = ({ side }) => SIDES.find(({ end }) => end === side);

/** @param {BoardView} board @param {number} tile @param {Fact} fact The other tiles that it speaks of. */
export function tilesOf(board, tile, fact) {
  const side = sideOf(fact);
  const others = side ? [beside(board.size, tile, side)] : fact.tiles;
  return others.filter((other) => other >= 0 && other !== tile);
}

/**
 * A hint outlasts other turns, and a neighbour that has been turned since may no longer bear it out.
 * @param {BoardView} board @param {number} tile @param {Fact} fact
 */
function holds(board, tile, { why, side }) {
  const pointsHere = !!(offeredTo(board, tile) & (side ?? 0));
  if (why === 'offered') return pointsHere;
  return why !== 'refused' || !pointsHere;
}

/** @param {BoardView} board @param {Hint} hint @returns {Fact[]} Each once, plainest first; none if one has lapsed. */
export function factsOf(board, { tile, ruled_out: all = [] }) {
  if (!all.every((fact) => holds(board, tile, fact))) return [];
  const isFirstOfItsKind = (/** @type {Fact} */ fact) =>
    !fact.side || fact === all.find(({ why, side }) => why === fact.why && side === fact.side);
  const order = ['wall', 'offered', 'refused', 'dead_ends', 'loop', 'island'];
  return all.filter(isFirstOfItsKind).sort((a, b) => order.indexOf(a.why) - order.indexOf(b.why));
}

/** @param {number} mask Its sides in a key, such as `up-right`. */
const named = (mask) => sidesOf(mask).join('-');

/** @param {Fact} fact @returns {Line} */
function lineOf(fact) {
  const { why, side } = fact;
  if (side) return { text: t(`hint-${why}-${named(side)}`), against: fact };
  return { text: t(`hint-${why}`), spoken: t(`hint-${why}-spoken`), against: fact };
}

/** @param {BoardView} board @param {Hint} hint @param {Fact[]} facts @returns {Line[]} */
export function linesOf(board, { tile, mask, technique }, facts) {
  const general = `hint-general-${technique}`;
  if (!facts.length) return [{ text: t(words.has(general) ? general : 'play-hint-plain'), concludes: true }];
  const ends = endsOf(mask).length;
  const isBareSource = ends === 1 && tile === board.source;
  const shape = [isBareSource ? 'source' : 'lamp', mask % 5 ? 'corner' : 'straight', 'tee'][ends - 1];
  const [first] = facts;
  const whole = `hint-${shape}-${first.why}-${named(first.side ?? 0)}`;
  if (facts.length === 1 && words.has(whole)) return [{ text: t(whole), against: first, concludes: true }];
  const conclusion = isBareSource ? `hint-so-source-${named(mask)}` : `hint-so-${named(mask)}`;
  return [...facts.map(lineOf), { text: t(conclusion), concludes: true }];
}
