/** Turns a grown tree into a few SVG paths. A cell is one unit, and the top of the trunk is at 0, 0. */

/** @import { Cell } from './grow.js' */

/** Every so many wins, the lamp is a star. */
const STAR_EVERY = 25;
/** Every so many wins, the lamp's stalk has a leaf. */
const LEAF_EVERY = 2;
const TWIG_WIDTH = 0.2;

/** @param {{x: number, y: number}} point */
const at = ({ x, y }) => `${x} ${-y}`;
/** @param {{x: number, y: number}} one @param {{x: number, y: number}} other */
const between = (one, other) => at({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** The pipe through the cell before this one, which bends toward it. @param {Cell} cell */
function pipeInto(cell) {
  const parent = /** @type {Cell} */ (cell.parent);
  const bend = `M${between(parent.parent ?? { x: 0, y: -1 }, parent)}Q${at(parent)} ${between(parent, cell)}`;
  return cell.isLamp ? `${bend}L${at(cell)}` : bend;
}

/** A pipe thickens with the lamps that it feeds, in steps, so that few paths draw them all. @param {number} lamps */
const widthFor = (lamps) => TWIG_WIDTH * (1 + 0.55 * (1.42 ** Math.floor(Math.log2(lamps)) - 1));

/** @param {Cell} lamp @param {number} reach */
const starAt = (lamp, reach) =>
  `M${at(lamp)}m0 ${-reach}q0 ${reach} ${reach} ${reach}q${-reach} 0 ${-reach} ${reach}q0 ${-reach} ${-reach} ${-reach}q${reach} 0 ${reach} ${-reach}`;

/** A pointed leaf. @param {number} x @param {number} y As in SVG, downward. @param {number} across Its length and side. */
function leafAt(x, y, across) {
  const up = Math.abs(across) * 0.62;
  return `M${x} ${y}q${across * 0.2} ${-up * 1.15} ${across} ${-up}q${across * -0.12} ${up * 1.15} ${-across} ${up}`;
}

/** Round caps make a dot of a line with no length. @param {Cell[]} lamps */
const dots = (lamps) => lamps.map((lamp) => `M${at(lamp)}h0`).join('');

/** @param {Cell[]} lamps @param {number} starReach */
const lampPaths = (lamps, starReach) => ({
  all: dots(lamps),
  perfect: dots(lamps.filter(({ isPerfect }) => isPerfect)),
  stars: lamps.flatMap((lamp) => ((lamp.win + 1) % STAR_EVERY ? [] : starAt(lamp, starReach))).join(''),
});

/** @param {Cell[]} cells Of a tree with at least one win. Its newest branch is drawn apart, so that it can arrive. */
export function drawingOf(cells) {
  const newest = cells[cells.length - 1];
  const count = newest.win + 1;
  /** @type {Map<Cell | null, number>} */
  const fed = new Map();
  /** @type {Map<number, string>} */
  const pipes = new Map();
  for (const cell of cells.slice(1).reverse()) {
    const lamps = fed.get(cell) ?? 1;
    fed.set(cell.parent, (fed.get(cell.parent) ?? 0) + lamps);
    const width = widthFor(lamps);
    if (cell.win < newest.win) pipes.set(width, (pipes.get(width) ?? '') + pipeInto(cell));
  }
  const toNewest = [];
  for (let cell = newest; cell.parent; cell = cell.parent) toNewest.unshift(cell);
  const joined = (/** @type {Cell[]} */ run) =>
    run
      .map(pipeInto)
      .join('')
      .replace(/(?!^)M/g, 'L');

  const lamps = cells.filter(({ isLamp }) => isLamp);
  const top = Math.max(...lamps.map(({ y }) => y));
  const half = Math.max(...lamps.map(({ x }) => Math.abs(x)));
  const trunk = 0.7 + top * 0.2;
  // A tenth of the tree's height. What must look the same size on any tree is measured in it.
  const unit = Math.max(top + trunk, 4) / 10;
  pipes.set(widthFor(count), `${pipes.get(widthFor(count)) ?? ''}M0 ${trunk}V0.5`);
  const starReach = 0.7 + unit * 0.16;
  const [width, height] = [2 * Math.max(half + 0.9 + unit * 0.4, 2.4), top + trunk + 1.25 + 1.5 * unit];
  const leafy = lamps.slice(0, -1).filter(({ win }) => win % LEAF_EVERY);
  const seedLeaves = leafAt(0, 0.25, -0.85 * Math.sign(lamps[0].x)) + leafAt(0, -0.2, 0.75 * Math.sign(lamps[0].x));
  return {
    box: [-width / 2, trunk + unit + 0.3 - height, width, height],
    unit,
    lampWidth: 0.52 + unit * 0.07,
    trunk,
    trunkWidth: widthFor(count),
    pipes: [...pipes].sort(([one], [other]) => one - other),
    leaves: seedLeaves + leafy.map(({ x, y }) => leafAt(x, 0.72 - y, 0.58 * Math.sign(x))).join(''),
    lamps: lampPaths(lamps.slice(0, -1), starReach),
    newest: {
      x: newest.x,
      y: -newest.y,
      width: TWIG_WIDTH,
      pipe: joined(toNewest.filter(({ win }) => win === newest.win)),
      lamp: lampPaths([newest], starReach),
      fromSource: `M0 ${trunk}L${joined(toNewest).slice(1)}`,
    },
  };
}
