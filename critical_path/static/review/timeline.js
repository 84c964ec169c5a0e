/** The solve along a line: a tick for each turn, a band for the longest pause, and a clock. */

import { el, setText, svg } from '../ui/dom.js';
import { clockTime } from '../ui/time.js';

/** @import { Pause, Review } from './story.js' */

const WIDTH = 1000;

/** @param {Review} review @param {Pause | null} pause @param {HTMLElement} control */
export function timeline({ events }, pause, control) {
  const total = events.at(-1)?.[2] ?? 0;
  const x = (/** @type {number} */ ms) => (total ? Math.round((WIDTH * ms) / total) : WIDTH);
  const turns = new Set(events.filter(([kind]) => kind === 'turn').map(([, , ms]) => x(ms)));
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${WIDTH} 10`, preserveAspectRatio: 'none' },
    pause && svg('rect', { x: x(pause.from), y: 3.5, width: x(pause.to) - x(pause.from), height: 3 }),
    svg('path', { d: [...turns].map((at) => `M${at} 2.5v5`).join('') }),
  );
  const clock = el('span', { 'aria-hidden': true });
  const element = el('div', { class: 'review-timeline' }, control, el('div', { 'aria-hidden': true }, picture), clock);
  return {
    element,
    total,
    /** @param {number} ms */
    show(ms) {
      picture.style.setProperty('--ahead', `${100 - (100 * x(ms)) / WIDTH}%`);
      setText(clock, clockTime(ms));
    },
  };
}
