/** The small pictures on the stats screens. Each stands beside a figure that says the same. */

import { ICONS } from '../ui/controls.js';
import { svg } from '../ui/dom.js';

const LAMPS = 5;
const STEP = 34;
const START = 8;

/** @param {number} x @param {boolean} lit @param {boolean} isStar */
function lamp(x, lit, isStar) {
  const look = { class: lit ? 'chain-lamp chain-lit' : 'chain-lamp' };
  return isStar
    ? svg('path', { ...look, d: ICONS.star, transform: `translate(${x} 0) scale(1.2) translate(-12 -12.6)` })
    : svg('circle', { ...look, cx: x, r: 8 });
}

/**
 * A pipe from the source through a few lamps, with one lit for each step of a streak. A longer streak runs on past them.
 * @param {number} count
 * @param {boolean} ofStars
 */
export function lampChain(count, ofStars) {
  /** @param {number} steps */
  const reach = (steps) => START + STEP * Math.min(steps, LAMPS + 0.6);
  /** @param {string} name @param {number} steps */
  const pipe = (name, steps) => svg('path', { class: name, d: `M${START} 0H${reach(steps)}` });
  return svg(
    'svg',
    { class: 'chain', viewBox: `0 -14 ${reach(Infinity) + 4} 28`, 'aria-hidden': true },
    pipe('chain-dim', LAMPS),
    pipe('chain-flow', count),
    pipe('chain-core', count),
    svg('circle', { class: 'chain-source', cx: START, r: 6.5 }),
    ...Array.from({ length: LAMPS }, (_, place) => lamp(reach(place + 1), place < count, ofStars)),
  );
}

/** A lit ring, gilded as far as the solves were Perfect. @param {number} share From 0 to 1. */
export function perfectRing(share) {
  const arc = { r: 16, pathLength: 1, 'stroke-dasharray': `${share} 1`, transform: 'rotate(-90)' };
  return svg(
    'svg',
    { class: 'slab ring', viewBox: '-23 -23 46 46', 'aria-hidden': true },
    svg('circle', { r: 16 }),
    share > 0 && svg('circle', { class: 'ring-share', ...arc }),
    svg('path', { class: 'ring-mark', d: share ? ICONS.star : ICONS.check, transform: 'translate(-12 -12.5)' }),
  );
}
