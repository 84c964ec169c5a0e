/** Draws why a turn is ruled out: over the board, and as a small picture beside its sentence. */

import { SIDES, beside, endsOf, pipePath } from '../board/pipes.js';
import { sideOf } from './reasons.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Side } from '../board/pipes.js' */
/** @import { BoardView, Hint } from '../device/types.js' */
/** @import { Fact } from './reasons.js' */

// A tile is 100 units wide, with its centre at 0.
const TICK = 'M-7 0l5 5 9-10';
const CROSS = 'M-6-6L6 6M6-6L-6 6';
const OUTLINE = 'M-32-46h64q14 0 14 14v64q0 14-14 14h-64q-14 0-14-14v-64q0-14 14-14';
const STRIPES = 'M-44-20L-20-44M-44 12L12-44M-44 44L44-44M-12 44L44-12M20 44L44 20';

/** @param {string} name @param {string} d */
const path = (name, d) => <path class={name} d={d} />;

/** @param {'yes' | 'no'} kind @param {number} x @param {number} y @param {number} scale */
function badge(kind, x, y, scale) {
  return (
    <g class={`badge ${kind}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle r="14" />
      <path d={kind === 'yes' ? TICK : CROSS} />
    </g>
  );
}

/** @param {Side} side @param {number} reach @param {number} half A line along that side of the tile. */
const bar = ({ x, y }, reach, half) =>
  `M${x * reach - y * half} ${y * reach - x * half}l${2 * y * half} ${2 * x * half}`;

/** @param {Side} side @param {number} from @param {number} to A line straight out through that side. */
const spoke = ({ x, y }, from, to) => `M${x * from} ${y * from}L${x * to} ${y * to}`;

/** @param {number} mask @param {string} name @param {boolean} isSource */
function turn(mask, name, isSource) {
  return (
    <g class={name}>
      <path d={pipePath(mask, 0, undefined, isSource)} />
      {(isSource || endsOf(mask).length === 1) && <circle class={isSource ? 'hub' : undefined} r="19" />}
    </g>
  );
}

/** @param {Fact} fact What stands against the turn, just outside its tile. */
function obstacle(fact) {
  const side = sideOf(fact);
  if (!side) return null;
  if (fact.why === 'wall') return path('wall', bar(side, 57, 46));
  if (fact.why === 'refused') return path('blank', bar(side, 57, 46));
  if (fact.why === 'offered') return path('offer', spoke(side, 58, 90));
  return <circle class="other-end" cx={side.x * 66} cy={side.y * 66} r="17" />;
}

/** @param {...ComponentChildren} parts */
function sample(...parts) {
  return (
    <span class="sample">
      <svg viewBox="-70 -70 140 140" aria-hidden="true">
        {parts}
      </svg>
    </span>
  );
}

/** @param {Fact} fact @param {boolean} isSource */
export const ruledOutPicture = (fact, isSource) =>
  sample(obstacle(fact), turn(fact.mask, 'wrong-turn', isSource), badge('no', 48, 48, 1.5));

/** @param {number} mask @param {boolean} isSource */
export const rightPicture = (mask, isSource) => sample(turn(mask, 'right-turn', isSource), badge('yes', 48, 48, 1.5));

/**
 * The pipes that would make the loop or the island, with the hinted tile in its ruled-out turn.
 * @param {BoardView} board @param {number} hinted @param {Fact} fact @param {number} tile
 */
function tracedEnds({ size, tiles }, hinted, fact, tile) {
  const maskOf = (/** @type {number} */ each) => (each === hinted ? fact.mask : tiles[each]);
  // A dead end in an island may not be turned yet, so only the pipe that points at it counts.
  const leads = (/** @type {number} */ each) => each === hinted || endsOf(tiles[each]).length > 1;
  const joins = SIDES.filter((side) => {
    const other = beside(size, tile, side);
    const [mine, theirs] = [leads(tile) && maskOf(tile) & side.end, leads(other) && maskOf(other) & side.facing];
    return fact.tiles.includes(other) && (fact.why === 'loop' ? mine && theirs : mine || theirs);
  });
  return joins.reduce((mask, { end }) => mask | end, 0);
}

/** @param {BoardView} board @param {number} hinted @param {Fact} fact @returns {[number, ComponentChildren][]} By tile. */
function marksOf(board, hinted, fact) {
  const side = sideOf(fact);
  if (!side) {
    return fact.tiles.map((tile) => {
      const pipes = pipePath(tracedEnds(board, hinted, fact, tile), 15);
      const stripes = fact.why === 'island' && path('stripes', STRIPES);
      return [tile, [stripes, path('under-trace', pipes), path('trace', pipes)]];
    });
  }
  if (fact.why === 'offered') return [[hinted, path('offer', spoke(side, 66, 78))]];
  if (fact.why === 'wall') return [[hinted, path('wall', bar(side, 50, 42))]];
  const way = fact.why === 'refused' ? path('blank', bar(side, 50, 42)) : path('trace', spoke(side, 22, 78));
  return [[hinted, [way, badge('no', side.x * 50, side.y * 50, 0.95)]]];
}

/** @param {BoardView} board @param {Hint} hint @param {Fact[]} facts @param {number[]} trusted Tiles to tick. */
export function boardMarks(board, hint, facts, trusted) {
  const { size } = board;
  /** @type {[number, ComponentChildren][]} */
  const ticks = trusted.map((tile) => [tile, [path('trusted', OUTLINE), badge('yes', 31, -31, 0.9)]]);
  const placed = [...facts.flatMap((fact) => marksOf(board, hint.tile, fact)), ...ticks].map(([tile, mark]) => (
    <g transform={`translate(${(tile % size) * 100} ${Math.floor(tile / size) * 100})`}>{mark}</g>
  ));
  const viewBox = `-50 -50 ${size * 100} ${size * 100}`;
  return (
    <svg class="hint-marks" viewBox={viewBox} aria-hidden="true">
      {placed}
    </svg>
  );
}
