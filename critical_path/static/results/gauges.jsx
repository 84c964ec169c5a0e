/** The small pictures on the stats screens. Each stands beside a figure that says the same. */

import { ICONS } from '../ui/icons.js';

const LAMPS = 5;
const STEP = 34;
const START = 8;

/** How far along the pipe that many steps of a streak reach. @param {number} steps */
const reach = (steps) => START + STEP * Math.min(steps, LAMPS + 0.6);

/** @param {{x: number, lit: boolean, isStar: boolean}} props */
function Lamp({ x, lit, isStar }) {
  const look = lit ? 'chain-lamp chain-lit' : 'chain-lamp';
  if (!isStar) return <circle class={look} cx={x} r="8" />;
  return <path class={look} d={ICONS.star} transform={`translate(${x} 0) scale(1.2) translate(-12 -12.6)`} />;
}

/**
 * A pipe from the source through a few lamps, with one lit for each step of a streak. A longer streak runs on past them.
 * @param {{count: number, ofStars: boolean}} props
 */
export function LampChain({ count, ofStars }) {
  const pipe = (/** @type {number} */ steps) => `M${START} 0H${reach(steps)}`;
  return (
    <svg class="chain" viewBox={`0 -14 ${reach(Infinity) + 4} 28`} aria-hidden="true">
      <path class="chain-dim" d={pipe(LAMPS)} />
      <path class="chain-flow" d={pipe(count)} />
      <path class="chain-core" d={pipe(count)} />
      <circle class="chain-source" cx={START} r="6.5" />
      {Array.from({ length: LAMPS }, (_, place) => (
        <Lamp x={reach(place + 1)} lit={place < count} isStar={ofStars} />
      ))}
    </svg>
  );
}

/** A lit ring, gilded as far as the solves were Perfect. @param {{share: number}} props From 0 to 1. */
export function PerfectRing({ share }) {
  return (
    <svg class="slab ring" viewBox="-23 -23 46 46" aria-hidden="true">
      <circle r="16" />
      {share > 0 && (
        <circle class="ring-share" r="16" pathLength="1" stroke-dasharray={`${share} 1`} transform="rotate(-90)" />
      )}
      <path class="ring-mark" d={share ? ICONS.star : ICONS.check} transform="translate(-12 -12.5)" />
    </svg>
  );
}
