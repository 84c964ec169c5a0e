/** Tiles and hints in words, for play without sight. */

import { listed, t, words } from '../wording/words.js';
import { SIDES, beside, endsOf, isLamp, offeredTo } from './pipes.js';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @param {BoardView} board @param {number} tile */
export const placeOf = ({ size }, tile) =>
  t('tile-place', { row: Math.floor(tile / size) + 1, column: (tile % size) + 1 });

/**
 * Of a board that is free of leaks but split, all that lacks the source counts as cut off, whoever made it so.
 * @param {BoardView} board @param {number} tile
 */
export const isCutOff = (board, tile) => (board.openEnds ? board.islands[tile] : !board.lit[tile]);

const SIDE_NAMES = ['up', 'right', 'down', 'left'];

/** @param {number} mask As keys name them. */
export const sidesOf = (mask) => SIDE_NAMES.filter((_, side) => mask & SIDES[side].end);

/** @param {number} mask "up and right". */
const endsText = (mask) => listed(sidesOf(mask).map((side) => t(`tile-${side}`)));

/** @param {number} mask */
const shapeOf = (mask) => ['end', mask % 5 ? 'corner' : 'straight', 'tee', 'cross'][endsOf(mask).length - 1];

/**
 * "row 2, column 3, corner, ends up and right, lit".
 * @param {BoardView} board @param {number} tile @param {Hint | null} [hint]
 */
export function tileLabel(board, tile, hint) {
  const mask = board.tiles[tile];
  const states = [
    board.lit[tile] ? 'lit' : 'dim',
    board.pins[tile] && 'pinned',
    board.loops[tile] && 'loop',
    isCutOff(board, tile) && 'island',
    hint?.tile === tile && 'hinted',
    hint?.because.includes(tile) && 'reason',
  ].filter(Boolean);
  // Every draw asks for every tile's, and few have changed.
  return words.once([board.size, tile, mask, states], () =>
    t(tile === board.source ? 'tile-source-label' : 'tile-label', {
      place: placeOf(board, tile),
      shape: t(`tile-${isLamp(board, tile) ? 'lamp' : shapeOf(mask)}`),
      ends: endsText(mask),
      states: listed(
        states.map((state) => t(`tile-${state}`)),
        { style: 'narrow' },
      ),
    }),
  );
}

/** @param {BoardView} board @param {number} tile */
export const describeTurn = (board, tile) =>
  t('tile-turned', { label: tileLabel(board, tile), lit: board.litCount, total: board.tiles.length });

/** @param {BoardView} board @param {number} tile @param {boolean} on */
export const describePin = (board, tile, on) =>
  t(on ? 'tile-was-pinned' : 'tile-was-unpinned', { place: placeOf(board, tile) });

/**
 * What lies on each side of a tile, which a sighted player takes in at a glance.
 * @param {BoardView} board @param {number} tile
 */
export function describeSides(board, tile) {
  const pointedAt = offeredTo(board, tile);
  const found = SIDES.map((side, index) => {
    const [met, unmet] = board.tiles[tile] & side.end ? ['joined', 'open'] : ['offered', 'blank'];
    const neighbour = pointedAt & side.end ? met : unmet;
    return [SIDE_NAMES[index], t(`tile-side-${beside(board.size, tile, side) < 0 ? 'wall' : neighbour}`)];
  });
  return t('tile-around', Object.fromEntries(found));
}

/** @param {BoardView} board @param {Hint} hint "Hint: row 2, column 3 needs ends up and right.", then why. */
export const describeHint = (board, { tile, mask }, why = '') =>
  t('play-hint-says', { place: placeOf(board, tile), ends: endsText(mask), why }).trim();
