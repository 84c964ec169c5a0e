/** Draws the reason for a step over the board. A tile is 100 units wide, with its centre at 0. */

import { SIDES, beside, endsOf, pipePath } from './pipes.js';
import { factsOf, hardKindOf, neighbourIn, sideOf } from './reasons.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { BoardView, Hint, RuledOut } from '../device/types.js' */
/** @import { Side } from './pipes.js' */
/** @typedef {[number, ComponentChildren]} Mark A tile, and what is drawn on it. */

const TICK = 'M-7 0l5 5 9-10';
const CROSS = 'M-6-6L6 6M6-6L-6 6';
const STRIPES = 'M-44-20L-20-44M-44 12L12-44M-44 44L44-44M-12 44L44-12M20 44L44 20';

/** @param {string} name @param {string} d */
const path = (name, d) => <path class={name} d={d} />;

/** @param {'yes' | 'no'} kind @param {number} x @param {number} y */
const badge = (kind, x, y) => (
  <g class={`badge ${kind}`} transform={`translate(${x} ${y})`}>
    <circle r="14" />
    <path d={kind === 'yes' ? TICK : CROSS} />
  </g>
);

/** @param {Side} side @param {number} half A line along that side of the tile. */
const bar = ({ x, y }, half) => `M${x * 50 - y * half} ${y * 50 - x * half}l${2 * y * half} ${2 * x * half}`;

/** @param {Side} side @param {number} from @param {number} to A line straight out through that side. */
const spoke = ({ x, y }, from, to) => `M${x * from} ${y * from}L${x * to} ${y * to}`;

/** @param {Side[]} sides */
const maskOf = (sides) => sides.reduce((mask, { end }) => mask | end, 0);

/** @param {number} tile @param {Side[]} sides @returns {Mark} The dotted pipe that would be. */
function trace(tile, sides) {
  const pipes = pipePath(maskOf(sides), 15);
  return [tile, [path('under-trace', pipes), path('trace', pipes)]];
}

/** @param {number} size @param {number[]} tiles In order, round the loop. */
const loopMarks = (size, tiles) =>
  tiles.map((tile, place) => {
    const ends = [tiles.at(place - 1), tiles[(place + 1) % tiles.length]];
    return trace(
      tile,
      SIDES.filter((side) => ends.includes(beside(size, tile, side))),
    );
  });

/**
 * Stripes the island, fences it, and dots the turn that would seal it.
 * @param {number} size @param {number[]} tiles The turned tile is the first. @param {number} mask @returns {Mark[]}
 */
function islandMarks(size, tiles, mask) {
  const shore = (/** @type {number} */ tile) => SIDES.filter((side) => !tiles.includes(beside(size, tile, side)));
  /** @type {Mark[]} */
  const land = tiles.map((tile) => [
    tile,
    [
      path('stripes', STRIPES),
      path(
        'shore',
        shore(tile)
          .map((side) => bar(side, 50))
          .join(''),
      ),
    ],
  ]);
  return [...land, trace(tiles[0], endsOf(mask))];
}

/** @param {BoardView} board @param {number} tile @param {RuledOut} fact @param {boolean} asIsland @returns {Mark[]} */
function factMarks(board, tile, fact, asIsland) {
  const side = sideOf(fact);
  if (!side)
    return fact.why === 'loop' ? loopMarks(board.size, fact.tiles) : islandMarks(board.size, fact.tiles, fact.mask);
  if (fact.why === 'offered') return [[tile, path('offer', spoke(side, 66, 78))]];
  if (fact.why === 'wall') return [[tile, path('wall', bar(side, 40))]];
  if (fact.why === 'refused') return [[tile, path('blank', bar(side, 34))]];
  if (asIsland) return islandMarks(board.size, [tile, neighbourIn(board, tile, fact)], fact.mask);
  return [[tile, [path('trace', spoke(side, 22, 78)), badge('no', side.x * 50, side.y * 50)]]];
}

/**
 * @typedef {object} Props
 * @property {BoardView} board
 * @property {Hint[]} steps Those whose facts are drawn.
 * @property {number[]} [ringed]
 * @property {number[]} [ticked] Tiles that are right as they stand.
 * @property {[number, number][]} [ghosts] Tiles to draw faintly in a turn that they may not have, with its mask.
 */

/** @param {Props} props */
export function ReasonMarks({ board, steps, ringed = [], ticked = [], ghosts = [] }) {
  const { size } = board;
  const hasStripes = hardKindOf(steps.flatMap((step) => factsOf(board, step)))?.endsWith('island') ?? false;
  /** @type {[number, ComponentChildren][]} */
  const marks = [];
  for (const [tile, mask] of ghosts) {
    marks.push([
      tile,
      [<rect class="veil" x="-47" y="-47" width="94" height="94" rx="12" />, path('ghost', pipePath(mask, 0))],
    ]);
  }
  for (const step of steps)
    marks.push(...factsOf(board, step).flatMap((fact) => factMarks(board, step.tile, fact, hasStripes)));
  for (const tile of ringed) marks.push([tile, <circle class="ring" r="44" />]);
  for (const tile of ticked) marks.push([tile, badge('yes', 31, -31)]);
  return (
    <svg class="hint-marks" viewBox={`-50 -50 ${size * 100} ${size * 100}`} aria-hidden="true">
      {marks.map(([tile, mark]) => (
        <g data-on={tile} transform={`translate(${(tile % size) * 100} ${Math.floor(tile / size) * 100})`}>
          {mark}
        </g>
      ))}
    </svg>
  );
}
