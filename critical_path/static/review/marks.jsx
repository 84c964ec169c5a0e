/** The review's small marks. They sit in the corners of tiles, where no pipe runs. A tile is 100 units wide. */

/** @import { Review } from './story.js' */

const CORNER = 32;
// More badges than this would read as a list of mistakes.
const MOST_REWORK_BADGES = 5;
const GLYPHS = {
  paused: 'M-4.5-6v12M4.5-6v12',
  reworked: 'M-7-3H3a5 5 0 010 10H-2M-3-8l-5 5 5 5',
  hinted: 'M-3 4c0-3-4-4-4-7a7 7 0 0114 0c0 3-4 4-4 7zM-2 10h4',
};

/** @param {number} order */
const bead = (order) => (
  <g class="review-bead" style={{ '--cp-order': order }}>
    <circle r="18" />
    <text dy=".35em" font-size={order < 9 ? 25 : 20}>
      {order + 1}
    </text>
  </g>
);

/** @param {keyof typeof GLYPHS} kind @param {number} order When it appears. */
const badge = (kind, order) => (
  <g class={`review-badge ${kind}`} style={{ '--cp-order': order }}>
    <circle r="17" />
    <path d={GLYPHS[kind]} />
  </g>
);

/** @param {Review} review */
export const badgedReworks = ({ reworked }) => (reworked.length > MOST_REWORK_BADGES ? [] : reworked);

/** @param {{review: Review}} props */
export function Marks({ review }) {
  const { size, path, story } = review;
  /** @param {number} tile @param {number} x @param {number} y @param {import('preact').VNode} mark */
  const inCorner = (tile, x, y, mark) => (
    <g
      transform={`translate(${(tile % size) * 100 + 50 + x * CORNER} ${Math.floor(tile / size) * 100 + 50 + y * CORNER})`}
    >
      {mark}
    </g>
  );
  const paused = story.pause?.from_ms ? story.pause.tile : null;
  return (
    <svg class="review-marks" viewBox={`0 0 ${size * 100} ${size * 100}`} aria-hidden="true">
      {review.crux_step && <rect class="review-veil" width="100%" height="100%" rx="10" />}
      {path.map((tile, order) => inCorner(tile, -1, -1, bead(order)))}
      {badgedReworks(review).map((tile) => inCorner(tile, 1, 1, badge('reworked', path.length)))}
      {paused !== null && inCorner(paused, 1, -1, badge('paused', path.length))}
    </svg>
  );
}

/** @param {'chain' | 'crux' | keyof typeof GLYPHS} kind The same mark, small, to stand beside its words. */
export function keyTo(kind) {
  const ring = <circle class="review-ring" r="14" />;
  return (
    <svg class="review-key" viewBox="-22 -22 44 44" aria-hidden="true">
      {kind === 'crux' ? ring : kind === 'chain' ? bead(0) : badge(kind, 0)}
    </svg>
  );
}
