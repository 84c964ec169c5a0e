/** The shape of a tile's pipes, as SVG paths in a box from -50 to 50. */

/** @import { BoardView } from '../device/types.js' */

/** Clockwise from the top, which is the order in which they are spoken. */
export const SIDES = [
  { end: 2, facing: 8, x: 0, y: -1 },
  { end: 1, facing: 4, x: 1, y: 0 },
  { end: 8, facing: 2, x: 0, y: 1 },
  { end: 4, facing: 1, x: -1, y: 0 },
];
/** @typedef {typeof SIDES[number]} Side */

// A joined end runs off the tile, and fuses with its neighbour's. An open one stops short, and shows its round cap.
const JOINED_REACH = 52;
const OPEN_REACH = 35;
const BEND_RADIUS = 27;

/** @param {number} mask */
export const endsOf = (mask) => SIDES.filter((side) => mask & side.end);

/** @param {BoardView} board @param {number} tile A dead end shows a lamp, unless it is the source. */
export const isLamp = ({ tiles, source }, tile) => tile !== source && endsOf(tiles[tile]).length === 1;

/**
 * The tile on that side, or -1 at a wall.
 * @param {number} size @param {number} tile @param {Side} side
 */
export function beside(size, tile, { x, y }) {
  const column = (tile % size) + x;
  const next = tile + x + y * size;
  return column >= 0 && column < size && next >= 0 && next < size * size ? next : -1;
}

/**
 * The mask of the sides on which a neighbour's pipe points at this tile.
 * @param {BoardView} board @param {number} tile
 */
export function offeredTo({ size, tiles }, tile) {
  return SIDES.reduce((mask, side) => (tiles[beside(size, tile, side)] & side.facing ? mask | side.end : mask), 0);
}

/**
 * Every stroke begins at the end `inlet`, so that a growing dash flows the way the light does.
 * @param {number} mask @param {number} offered @param {Side} [inlet] The source, and a dim tile, have none.
 * @param {boolean} [hub] Strokes run straight out from the centre.
 */
export function pipePath(mask, offered, inlet, hub) {
  /** @param {Side} side */
  const at = (side, reach = offered & side.end ? JOINED_REACH : OPEN_REACH) => `${side.x * reach} ${side.y * reach}`;
  const ends = endsOf(mask);
  if (hub || !mask) return ends.map((side) => `M0 0L${at(side)}`).join('');
  const from = inlet ?? ends[0];
  const outlets = ends.filter((side) => side !== from);
  if (outlets.length !== 1 || outlets[0].end === from.facing) {
    return outlets.map((side) => `M${at(from)}L0 0L${at(side)}`).join('') || `M${at(from)}L0 0`;
  }
  const [to] = outlets;
  const sweep = Number(from.x * to.y < from.y * to.x);
  return `M${at(from)}L${at(from, BEND_RADIUS)}A${BEND_RADIUS} ${BEND_RADIUS} 0 0 ${sweep} ${at(to, BEND_RADIUS)}L${at(to)}`;
}
