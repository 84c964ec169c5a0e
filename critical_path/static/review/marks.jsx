/** What is drawn over the solved board: the chain, the ring on its crux, and badges. A tile is 100 units wide. */

/** @import { Pause, Review } from './story.js' */

const BOW = 26;
const CORNER = 31;
const GLYPHS = { paused: 'M-4.5-6v12M4.5-6v12', reworked: 'M-7-3H3a5 5 0 010 10H-2M-3-8l-5 5 5 5' };

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} at @param {string} name @param {number} order When it appears. @param {...import('preact').VNode} children */
function placed({ x, y }, name, order, ...children) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class={name} style={{ '--cp-order': order }}>
        {children}
      </g>
    </g>
  );
}

/** @param {Point} at @param {number} order */
const bead = (at, order) => placed(at, 'review-bead', order, <circle r="27" />, <text dy=".35em">{order + 1}</text>);

/** @param {Point} at @param {number} order */
const ring = (at, order) => placed(at, 'review-ring', order, <circle r="43" />);

/** @param {Point} at @param {keyof typeof GLYPHS} kind @param {number} order */
const badge = (at, kind, order) =>
  placed(at, `review-badge ${kind}`, order, <circle r="20" />, <path d={GLYPHS[kind]} />);

/**
 * A thread is bowed, so that nobody takes it for a pipe, and a long one bows round the beads in between.
 * @param {Point} from @param {Point} to @param {number} order
 */
function thread(from, to, order) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const bow = ((length > 150 ? 3 : 1) * BOW * (order % 2 ? 1 : -1)) / length;
  const d = `M0 0Q${dx / 2 + dy * bow} ${dy / 2 - dx * bow} ${dx} ${dy}`;
  return placed(from, 'review-thread', order, <path d={d} pathLength="1" />);
}

/** @param {Review} review @param {Pause | null} pause */
export function marksOver({ size, path, crux, reworked }, pause) {
  /** @param {number} tile */
  const at = (tile, dx = 0, dy = 0) => ({
    x: (tile % size) * 100 + 50 + dx,
    y: Math.floor(tile / size) * 100 + 50 + dy,
  });
  const last = path.length;
  /** @param {number} tile @param {keyof typeof GLYPHS} kind */
  function flag(tile, kind) {
    const isShared = path.includes(tile) || (tile === paused && reworked.includes(tile));
    const frame = <rect x="-46" y="-46" width="92" height="92" rx="18" />;
    const corner = at(tile, CORNER, kind === 'paused' ? -CORNER : CORNER);
    return [placed(at(tile), 'review-frame', last + 1, frame), badge(isShared ? corner : at(tile), kind, last + 1)];
  }
  const paused = pause && pause.kind !== 'opening' ? pause.tile : -1;
  return (
    <svg class="review-marks" viewBox={`0 0 ${size * 100} ${size * 100}`} aria-hidden="true">
      <rect class="review-veil" width="100%" height="100%" rx="10" />
      {path.slice(1).map((tile, order) => thread(at(path[order]), at(tile), order))}
      {ring(at(crux), last)}
      {path.map((tile, order) => bead(at(tile), order))}
      {reworked.map((tile) => flag(tile, 'reworked'))}
      {paused >= 0 && flag(paused, 'paused')}
    </svg>
  );
}

/** @param {'chain' | 'crux' | keyof typeof GLYPHS} kind The same mark, small, to stand beside its words. */
export function keyTo(kind) {
  const centre = { x: 0, y: 0 };
  const marks = {
    chain: () => bead(centre, 0),
    crux: () => ring(centre, 0),
    paused: () => badge(centre, 'paused', 0),
    reworked: () => badge(centre, 'reworked', 0),
  };
  const reach = { chain: 34, crux: 62, paused: 25, reworked: 25 }[kind];
  const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
  return (
    <svg class="review-key" viewBox={viewBox} aria-hidden="true">
      {marks[kind]()}
    </svg>
  );
}
